import { useEffect } from 'react';
import { hasTime } from '../../timeline/status';
import type { Timeline } from '../../timeline/timeline';
import { redo, undo } from '../state/editing';
import { select, useStore } from '../state/store';

const COMMANDS: Record<string, (timeline: Timeline) => void> = {
  ArrowRight: (timeline) => stepThrough(timeline, 1),
  ArrowLeft: (timeline) => stepThrough(timeline, -1),
  '/': () => document.querySelector<HTMLElement>('input[type=search]')?.focus(),
  Escape: () => select(null),
  'Mod+z': undo,
  'Mod+Shift+z': redo,
  'Mod+y': redo,
};

/** These use the keys themselves. */
const OWN_KEYS = 'input, textarea, select';

export function useKeys(timeline: Timeline): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const name =
        event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}` : event.key;
      const command = COMMANDS[name];
      if (!command || event.altKey || event.defaultPrevented || (event.target as Element).matches(OWN_KEYS)) return;
      event.preventDefault();
      command(timeline);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [timeline]);
}

function stepThrough({ inTimeOrder }: Timeline, step: number): void {
  const ids = inTimeOrder.filter(({ entry }) => hasTime(entry.status)).map(({ mention }) => mention.event.id);
  const at = ids.indexOf(useStore.getState().selection?.id ?? '');
  const id = at < 0 ? ids.at(step > 0 ? 0 : -1) : ids[at + step];
  if (id) select({ kind: 'entity', id });
}

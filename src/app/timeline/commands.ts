import { hasTime } from '../../timeline/status';
import type { Timeline } from '../../timeline/timeline';
import { inGroup } from '../commands/command';
import { select, type State, useStore } from '../state/store';

let inTimeOrder: string[] = [];

/** Tells the arrow keys which timeline is on screen. */
export function stepAlong(timeline: Timeline): void {
  inTimeOrder = timeline.inTimeOrder
    .filter(({ entry }) => hasTime(entry.status))
    .map(({ mention }) => mention.event.id);
}

function step(by: number): void {
  const at = inTimeOrder.indexOf(useStore.getState().selection?.id ?? '');
  const id = at < 0 ? inTimeOrder.at(by > 0 ? 0 : -1) : inTimeOrder[at + by];
  if (id) select({ kind: 'entity', id });
}

const enabled = ({ note }: State) => note;

export const TIMELINE_COMMANDS = inGroup(
  'Timeline',
  ['read'],
  [
    { id: 'later', title: 'Later event', keys: ['ArrowRight'], enabled, run: () => step(1) },
    { id: 'earlier', title: 'Earlier event', keys: ['ArrowLeft'], enabled, run: () => step(-1) },
    {
      id: 'search',
      title: 'Search the events',
      keys: ['/'],
      enabled,
      run: () => document.querySelector<HTMLElement>('main input[type=search]')?.focus(),
    },
  ],
);

import type { ComponentProps } from 'react';
import { useStore } from '../state/store';
import { isAvailable } from './command';
import { Keys, keyWords } from './Keys';
import { commandsOf } from './table';

/** A click leaves the focus and the selected text where they are, so that the mouse and the keys mix freely. */
export function CommandButton({
  id,
  showKey,
  children,
  ...more
}: ComponentProps<'button'> & { id: string; showKey?: boolean }) {
  const command = useStore((state) => commandsOf(state).find((listed) => listed.id === id));
  const isEnabled = useStore((state) => command !== undefined && isAvailable(command, state));
  if (!command) return null;
  const { title, keys, run } = command;
  return (
    <button
      disabled={!isEnabled}
      title={keys ? `${title} (${keyWords(keys[0]!)})` : undefined}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => run()}
      {...more}
    >
      {children ?? title}
      {showKey && <Keys keys={keys} />}
    </button>
  );
}

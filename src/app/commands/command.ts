import type { Mode, State } from '../state/store';

export interface Command {
  id: string;
  title: string;
  group: string;
  /** As `KeyboardEvent.key`, after "Mod+" for Ctrl or ⌘ and "Shift+" where the key does not show it. */
  keys?: string[];
  /** Every mode, unless given. */
  modes?: Mode[];
  enabled?(state: State): unknown;
  run(): void;
}

export function isAvailable({ modes, enabled }: Command, state: State): boolean {
  return (modes?.includes(state.mode) ?? true) && (!enabled || Boolean(enabled(state)));
}

export function inGroup(group: string, modes: Mode[] | undefined, commands: Omit<Command, 'group'>[]): Command[] {
  return commands.map((command) => ({ group, modes, ...command }));
}

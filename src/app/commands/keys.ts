import { useEffect } from 'react';
import { takeHint } from '../review/linking';
import { useStore } from '../state/store';
import { isAvailable } from './command';
import { commandsOf } from './table';

const TYPING = 'input:not([type=checkbox], [type=range]), textarea';
/** These use the keys that move and choose. */
const CONTROLS = 'button, summary, select, input, a, [role=button], [role=tab]';
const CONTROL_KEYS = /^(?:Enter| |Arrow.*|Home|End)$/;

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isCharacter = key.length === 1;
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt.
  if ((ctrlKey || metaKey) && !altKey) return `Mod+${shiftKey ? 'Shift+' : ''}${isCharacter ? key.toLowerCase() : key}`;
  if (/^[a-z]$/i.test(key)) return `${altKey ? 'Alt+' : ''}${shiftKey ? key.toUpperCase() : key.toLowerCase()}`;
  return isCharacter ? key : `${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${key}`;
}

function onKey(event: KeyboardEvent): void {
  const [state, name, target] = [useStore.getState(), nameOf(event), event.target as HTMLElement];
  if (event.defaultPrevented || state.dialog || target.closest('[role=menu]')) return;
  if (name === 'Escape' && target.matches(`${TYPING}, select`)) return target.blur();
  if (name !== 'Mod+k' && target.matches(`${TYPING}, select`)) return;
  if (target.matches(CONTROLS) && CONTROL_KEYS.test(name) && !(target.matches('button') && name.startsWith('Arrow')))
    return;
  if (takeHint(name)) return event.preventDefault();
  const command = commandsOf(state).find((listed) => listed.keys?.includes(name) && isAvailable(listed, state));
  if (!command) return;
  event.preventDefault();
  command.run();
}

export function useKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

import type { Edit } from '../../document/edits';
import { useStore } from './store';

export function edit(change: Edit): void {
  useStore.setState(({ edits }) => ({ edits: [...edits, change], undone: [] }));
}

export function undo(): void {
  useStore.setState(({ edits, undone }) => ({ edits: edits.slice(0, -1), undone: [...undone, ...edits.slice(-1)] }));
}

export function redo(): void {
  useStore.setState(({ edits, undone }) => ({ edits: [...edits, ...undone.slice(-1)], undone: undone.slice(0, -1) }));
}

/** Corrections live only in this page, so leaving a note that has some needs a yes. */
export function mayDiscardEdits(): boolean {
  return useStore.getState().edits.length === 0 || confirm('Leave this note? Your corrections to it will be lost.');
}

addEventListener('beforeunload', (event) => {
  if (useStore.getState().edits.length > 0) event.preventDefault();
});

import { create } from 'zustand';
import type { Edit } from '../../document/edits';
import type { Document } from '../../document/types';
import type { Progress } from '../../extraction/extractor';
import type { BackendStatus } from '../../runtime/browser/client';

export type Selection = { kind: 'entity' | 'link'; id: string } | { kind: 'conflicts'; id?: undefined } | null;

export type View = 'timeline' | 'table' | 'links';

export type Run =
  | { state: 'running'; progress: Progress }
  | { state: 'done'; seconds: number }
  | { state: 'cancelled' }
  | { state: 'failed'; message: string };

interface State {
  /** The text box on the start page. It outlives a run, so that nothing typed is lost. */
  draft: string;
  draftError: string | null;
  beams: number;
  /** What the models have found so far. Null on the start page. */
  suggested: Document | null;
  /** A person's corrections, which lie over the suggestions, so that a late model result cannot overwrite them. */
  edits: Edit[];
  undone: Edit[];
  view: View;
  run: Run | null;
  backend: BackendStatus | null;
  /** Shared by every view. */
  selection: Selection;
}

export const useStore = create<State>(() => ({
  draft: '',
  draftError: null,
  beams: 1,
  suggested: null,
  edits: [],
  undone: [],
  view: 'timeline',
  run: null,
  backend: null,
  selection: null,
}));

export function select(selection: Selection): void {
  useStore.setState({ selection });
}

/** The selected entity, or the two ends of the selected link. */
export function selectedEntityIds(document: Document, selection: Selection): string[] {
  if (selection?.kind === 'entity') return [selection.id];
  const link = selection && document.links.find(({ id }) => id === selection.id);
  return link ? [link.from, link.to] : [];
}

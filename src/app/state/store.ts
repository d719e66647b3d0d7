import { create } from 'zustand';
import type { Document } from '../../document/types';
import type { Progress } from '../../extraction/extractor';
import type { BackendStatus } from '../../runtime/browser/client';

export type Selection = { kind: 'entity' | 'link'; id: string } | null;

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
  /** Null on the start page. */
  document: Document | null;
  run: Run | null;
  backend: BackendStatus | null;
  /** Shared by every view. */
  selection: Selection;
}

export const useStore = create<State>(() => ({
  draft: '',
  draftError: null,
  beams: 1,
  document: null,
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

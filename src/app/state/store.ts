import { create } from 'zustand';
import type { Entry } from '../../document/history';
import type { Document } from '../../document/types';
import type { Progress } from '../../extraction/extractor';
import type { BackendStatus } from '../../worker/client';
import type { ProjectState } from '../../storage/project';
import { DEFAULT_SETTINGS, type StoredNote } from '../../storage/stored-note';
import type { TextSpan } from '../../text/words';
import { linkById } from './look-up';

export type Selection =
  | { kind: 'entity' | 'link'; id: string }
  | { kind: 'pair'; ids: [string, string]; id?: undefined }
  | { kind: 'conflicts'; id?: undefined }
  | null;

export const MODE_NAMES = {
  read: 'Read',
  annotate: 'Annotate',
  agreement: 'Agreement',
  pairs: 'Pairs',
  corpus: 'Corpus',
};
export type Mode = keyof typeof MODE_NAMES;
export type View = 'timeline' | 'table' | 'links';
export type DialogName =
  'palette' | 'help' | 'export' | 'settings' | 'history' | 'comment' | 'find-target' | 'find-words';

export type Run =
  | { state: 'running'; progress: Progress }
  | { state: 'done'; seconds: number }
  | { state: 'cancelled' }
  | { state: 'failed'; message: string };

export interface Message {
  kind: 'error' | 'notice';
  text: string;
}

export interface State extends ProjectState {
  /** Whether the stored project has been read. */
  ready: boolean;
  /** The text box on the start page. */
  draft: string;
  messages: Message[];
  beams: number;
  /** Null on the start page. */
  note: StoredNote | null;
  /** What a run that is under way has found in the open note. It is stored only if an edit comes to rest on it. */
  arriving: Entry | null;
  /** The open note as its history leaves it, and the part of that which is shown: blind mode hides suggestions. */
  current: Document | null;
  document: Document | null;
  mode: Mode;
  view: View;
  /** Null leaves it to the mode and the size of the project. */
  showsNotes: boolean | null;
  dialog: DialogName | null;
  /** The latest run on the open note. */
  run: Run | null;
  /** The note that the models are reading, which need not be the open one. */
  reading: string | null;
  paused: boolean;
  backend: BackendStatus | null;
  /** The app and all its models are in the browser's cache. */
  worksOffline: boolean;
  /** Rises when another model pack is taken, so that its answers are asked for afresh. */
  packVersion: number;
  /** Shared by every view. */
  selection: Selection;
  /** The text that is selected in the note. */
  range: TextSpan | null;
}

export const useStore = create<State>(() => ({
  summaries: [],
  settings: DEFAULT_SETTINGS,
  saving: { state: 'saved' },
  ready: false,
  draft: '',
  messages: [],
  beams: 1,
  note: null,
  arriving: null,
  current: null,
  document: null,
  mode: 'read',
  view: 'timeline',
  showsNotes: null,
  dialog: null,
  run: null,
  reading: null,
  paused: false,
  backend: null,
  worksOffline: false,
  packVersion: 0,
  selection: null,
  range: null,
}));

export function select(selection: Selection): void {
  useStore.setState({ selection });
}

export function showDialog(dialog: DialogName | null): void {
  useStore.setState({ dialog });
}

export function tell(...messages: Message[]): void {
  useStore.setState({ messages });
}

export function tellError(error: unknown): void {
  tell({ kind: 'error', text: (error as Error).message });
}

/** The selected entity, or the two ends of the selected link. */
export function selectedEntityIds(document: Document, selection: Selection): string[] {
  if (selection?.kind === 'entity') return [selection.id];
  if (selection?.kind === 'pair') return selection.ids;
  const link = selection?.id && linkById(document, selection.id);
  return link ? [link.from, link.to] : [];
}

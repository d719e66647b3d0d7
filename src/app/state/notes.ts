/** Opening, adding and removing notes. The address names the open one, so a reload returns to it. */
import { newId } from '../../document/decisions';
import { checkNote } from '../../document/note';
import type { NamedDocument } from '../../document/types';
import { withEntries } from '../../storage/project';
import type { StoredNote } from '../../storage/stored-note';
import { showing } from './editing';
import { isPrivate, openProject, project } from './project';
import { readWaitingNotes, stopReading } from './reading';
import { type Mode, MODE_NAMES, type Selection, tell, tellError, useStore } from './store';
import { forgetTheme } from './theme';

const CLOSED = { note: null, arriving: null, current: null, document: null, run: null, selection: null, range: null };
let wanted: string | null = null;

export async function start(): Promise<void> {
  const address = new URLSearchParams(location.hash.slice(1));
  const mode = (Object.keys(MODE_NAMES) as Mode[]).find((name) => name === address.get('mode')) ?? 'read';
  await openProject(() => void catchUp());
  useStore.setState({ mode });
  if (address.has('note')) await openNote(address.get('note')!);
  useStore.setState({ ready: true });
  readWaitingNotes();
}

useStore.subscribe((state, before) => {
  const { note, mode, settings, arriving, ready } = state;
  if (ready && (note?.id !== before.note?.id || mode !== before.mode))
    history.replaceState(null, '', `#${new URLSearchParams({ mode, ...(note && { note: note.id }) })}`);
  if (settings.blind === before.settings.blind) return;
  if (note) useStore.setState(showing(note, arriving));
  if (ready) readWaitingNotes();
});

/** Takes in what another tab has done to the open note. */
async function catchUp(): Promise<void> {
  const id = useStore.getState().note?.id;
  const stored = id ? await project().note(id) : undefined;
  const { note, arriving } = useStore.getState();
  if (!note || note.id !== id) return;
  if (!stored) return closeNote();
  const merged = withEntries(note, stored.history);
  if (merged.history.length > note.history.length) useStore.setState(showing(merged, arriving));
}

export async function openNote(id: string, selection: Selection = null): Promise<void> {
  wanted = id;
  if (useStore.getState().note?.id === id) return useStore.setState({ selection });
  const note = await project().note(id).catch(tellError);
  if (!note || wanted !== id) return;
  useStore.setState({ ...CLOSED, ...showing(note, null), selection });
  readWaitingNotes();
}

export function closeNote(): void {
  wanted = null;
  useStore.setState(CLOSED);
}

export function stepNote(step: number): void {
  const { summaries, note } = useStore.getState();
  const next = summaries[summaries.findIndex(({ id }) => id === note?.id) + step];
  if (next) void openNote(next.id);
}

/** Adds the notes, and opens the first. */
export async function addNotes(documents: readonly (NamedDocument & { file?: string })[]): Promise<void> {
  const first = Math.max(Date.now(), (useStore.getState().summaries.at(-1)?.addedAt ?? 0) + 1);
  const notes = documents.map(({ id: name, file, document }, index): StoredNote => ({
    id: newId('N'),
    name,
    file,
    addedAt: first + index,
    document,
    history: [],
  }));
  if (notes.length === 0) return;
  project().add(notes);
  useStore.setState({ paused: false });
  await openNote(notes[0]!.id);
}

export function addText(text: string, name?: string): void {
  const document = { text, admission: null, discharge: null, entities: [], links: [] };
  try {
    checkNote(document);
  } catch (error) {
    return tellError(error);
  }
  const names = new Set(useStore.getState().summaries.map((summary) => summary.name));
  let number = 1;
  while (names.has(`Note ${number}`)) number++;
  tell();
  if (!name) useStore.setState({ draft: '' });
  void addNotes([{ id: name ?? `Note ${number}`, document }]);
}

export async function removeNote(): Promise<void> {
  const { note } = useStore.getState();
  if (!note || !confirm(`Delete “${note.name}” and all work on it? This cannot be undone.`)) return;
  await project().remove(note.id).then(closeNote, tellError);
}

export async function eraseAll(): Promise<void> {
  if (!confirm('Erase every note, correction and setting that Chartline holds in this browser? This cannot be undone.'))
    return;
  stopReading();
  forgetTheme();
  useStore.setState({ draft: '', messages: [], dialog: null });
  await project().remove().then(closeNote, tellError);
}

/** The stored project is left as it is, out of sight. */
export async function togglePrivate(): Promise<void> {
  if (project().hasUnsavedWork && !confirm('Work that is not stored will be gone. Go on?')) return;
  stopReading();
  closeNote();
  const address = new URL(location.href);
  if (isPrivate()) address.searchParams.delete('private');
  else address.searchParams.set('private', '1');
  history.replaceState(null, '', address);
  await openProject(() => void catchUp());
  readWaitingNotes();
}

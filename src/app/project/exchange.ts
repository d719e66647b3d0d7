/** Files in and out of the project. Loaded when first needed, since it brings every format with it. */
import { rollup } from 'd3';
import type { SchemeId } from '../../document/schemes';
import { withoutSuggestions } from '../../document/standing';
import type { NamedDocument } from '../../document/types';
import { Exporter, type ExportFormat, FORMAT_NAMES } from '../../formats/export';
import type { TextFile } from '../../formats/format';
import { importFiles, type SourceFile } from '../../formats/import';
import { zip } from '../../formats/zip';
import {
  isProjectFile,
  PROJECT_EXTENSION,
  type ProjectContents,
  readProjectFile,
  writeProjectFile,
} from '../../storage/project-file';
import { DEFAULT_SETTINGS, labelsOf, type StoredNote } from '../../storage/stored-note';
import { download } from '../download';
import { recordIn } from '../state/editing';
import { addNotes, openNote } from '../state/notes';
import { project } from '../state/project';
import { readWaitingNotes } from '../state/reading';
import { type Message, tell, useStore } from '../state/store';
import { counted } from '../wording';

const letPagePaint = () => new Promise((resolve) => setTimeout(resolve));

async function readAll(files: readonly SourceFile[]) {
  const [projects, notes, messages]: [ProjectContents[], (NamedDocument & { file: string })[], Message[]] = [
    [],
    [],
    [],
  ];
  const said = (kind: Message['kind'], place: string, text: string) =>
    messages.push({ kind, text: `${place}: ${text}` });
  for (const file of files.filter(isProjectFile)) {
    await readProjectFile(file).then(
      (contents) => projects.push(contents),
      (error: Error) => said('error', file.path, error.message),
    );
  }
  const others = files
    .filter((file) => !isProjectFile(file))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  for await (const result of importFiles(others)) {
    if ('error' in result) said('error', result.place, result.error);
    else {
      for (const notice of result.notices) said('notice', result.place, notice);
      notes.push({ id: result.id, file: result.place, document: result.document });
    }
  }
  if (files.length > 0 && projects.length + notes.length + messages.length === 0)
    messages.push({ kind: 'error', text: 'There are no notes among those files.' });
  return { projects, notes, messages };
}

export async function importSources(files: readonly SourceFile[]): Promise<void> {
  if (files.length === 0) return;
  const { projects, notes, messages } = await readAll(files);
  for (const contents of projects) await project().restore(contents);
  const count = projects.reduce((total, contents) => total + contents.notes.length, notes.length);
  const isPlain = count === 0 || (count === 1 && projects.length + messages.length === 0);
  tell(...(isPlain ? [] : [{ kind: 'notice' as const, text: `${counted(count, 'note')} opened.` }]), ...messages);
  const restored = projects[0]?.notes[0];
  await (restored && notes.length === 0 ? openNote(restored.id) : addNotes(notes));
  readWaitingNotes();
}

/** Sets a second annotator's labels beside each note that has the same text. */
export async function compareWith(files: readonly SourceFile[]): Promise<void> {
  if (files.length === 0) return;
  const { projects, notes, messages } = await readAll(files);
  const theirs = [
    ...projects.flatMap(({ settings, notes: stored }) =>
      stored.map((note) => ({ id: note.name, by: settings.annotator, document: labelsOf(note, settings) })),
    ),
    ...notes.map(({ id, file, document }) => ({ id, by: file, document })),
  ];
  const texts = await project().texts();
  const free = new Set(useStore.getState().summaries);
  let matched = 0;
  for (const { id, by, document } of theirs) {
    const same = [...free].filter((summary) => texts.get(summary.id) === document.text);
    const mine = same.find(({ name }) => name === id) ?? same[0];
    if (!mine) continue;
    free.delete(mine);
    matched++;
    await recordIn(mine.id, { kind: 'opinion', document }, by);
  }
  const text = `${matched} of their ${counted(theirs.length, 'note')} ${matched === 1 ? 'has' : 'have'} the text of one of yours.`;
  tell(...(theirs.length > 0 ? [{ kind: matched > 0 ? 'notice' : 'error', text } as const] : []), ...messages);
}

export async function backUp(): Promise<void> {
  const contents = await project().contents();
  download(`chartline-${new Date().toLocaleDateString('en-CA')}${PROJECT_EXTENSION}`, writeProjectFile(contents));
  project().configure({ backedUpAt: Date.now() });
}

/** The texts alone, for a second annotator who must not see this one's work. */
export async function shareBlankCopy(): Promise<void> {
  const { settings, notes } = await project().contents();
  const blank = notes.map(({ document: { text, admission, discharge }, ...note }) => ({
    ...note,
    id: `${note.id}b`,
    document: { text, admission, discharge, entities: [], links: [] },
    history: [],
  }));
  const { scheme, blind } = settings;
  download(
    `chartline-blank${PROJECT_EXTENSION}`,
    writeProjectFile({ settings: { ...DEFAULT_SETTINGS, scheme, blind }, notes: blank }),
  );
}

export interface ExportChoice {
  format: ExportFormat;
  scheme?: SchemeId;
  allNotes: boolean;
  decidedOnly: boolean;
}

export async function exportNotes({ format, scheme, allNotes, decidedOnly }: ExportChoice): Promise<void> {
  const { note: open, settings } = useStore.getState();
  const notes: StoredNote[] = allNotes || !open ? (await project().contents()).notes : [open];
  const exporter = new Exporter(format, scheme);
  const [files, lost]: [TextFile[], { name: string; what: string }[]] = [[], []];
  for (const note of notes) {
    const labels = labelsOf(note, settings);
    const document = decidedOnly ? withoutSuggestions(labels) : labels;
    const added = exporter.add({
      id: note.name,
      document: { ...document, scheme: document.scheme ?? settings.scheme },
    });
    files.push(...added.files);
    lost.push(...added.lost.map((what) => ({ name: note.name, what })));
    await letPagePaint();
  }
  files.push(...exporter.finish());
  if (files.length === 1) download(files[0]!.path, files[0]!.content);
  else download(`chartline-${format}.zip`, zip(files));
  const losses = rollup(
    lost,
    (same) => (same.length === notes.length ? '' : ` In ${same.map(({ name }) => name).join(', ')}.`),
    ({ what }) => what,
  );
  tell(
    { kind: 'notice', text: `${counted(notes.length, 'note')} exported as ${FORMAT_NAMES[format]}.` },
    ...Array.from(losses, ([what, where]): Message => ({
      kind: 'notice',
      text: `The format cannot hold ${what}.${where}`,
    })),
  );
}

/** The part of the API that is the same in Node and in browsers. A note is the record that `chartline extract` prints. */
import { strToU8 } from 'fflate';
import { checkNote } from '../document/note';
import type { SchemeId } from '../document/schemes';
import type { DateOrder, NamedDocument } from '../document/types';
import { Extractor } from '../extraction/extractor';
import { Exporter, type ExportFormat } from '../formats/export';
import { importFiles } from '../formats/import';
import { noteOfLine } from '../formats/jsonl/note-line';
import { readDocumentLine } from '../formats/jsonl/read';
import { documentLine } from '../formats/jsonl/write';
import { Interpretation } from '../reasoning/interpretation';
import type { ModelPack } from '../runtime/pack';
import type { AnnotatedNote, NoteInput } from './records';

export type * from './records';

export interface ExtractOptions {
  engine?: 'both' | 'wisteria' | 'rebel';
  beams?: number;
  dateOrder?: DateOrder;
  signal?: AbortSignal;
}

const documentOf = (note: NoteInput) => readDocumentLine(JSON.stringify({ id: 'note', ...note }));
const recordOf = ({ id, document }: NamedDocument, interpretation = new Interpretation(document)) =>
  JSON.parse(documentLine(id, interpretation)) as AnnotatedNote;
const packs = new Map<string, Promise<ModelPack>>();

/** Each pack is opened once. One that failed to open is tried again. */
export async function extractWith(
  open: (models: string) => Promise<ModelPack>,
  given: string | NoteInput,
  { models, dateOrder, ...options }: ExtractOptions & { models: string },
): Promise<AnnotatedNote> {
  const { id, ...note } = noteOfLine({ id: 'note', ...(typeof given === 'string' ? { text: given } : given) });
  checkNote(note);
  if (!packs.has(models)) packs.set(models, open(models));
  packs.get(models)!.catch(() => packs.delete(models));
  return recordOf({
    id,
    document: await new Extractor(await packs.get(models)!).extract({ ...note, dateOrder }, options),
  });
}

/** Reads files of any format. A damaged one is listed in `errors`, and the others are still read. */
export async function readNotes(files: readonly { path: string; content: string | Uint8Array }[]) {
  const [notes, errors]: [AnnotatedNote[], { place: string; error: string }[]] = [[], []];
  const sources = files.map(({ path, content }) => {
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    return { path, size: bytes.length, bytes: async () => bytes };
  });
  for await (const result of importFiles(sources)) {
    if ('error' in result) errors.push(result);
    else notes.push(recordOf(result));
  }
  return { notes, errors };
}

/** `lost` says what the format could not hold. */
export function writeNotes(notes: readonly NoteInput[], format: ExportFormat, scheme?: SchemeId) {
  const exporter = new Exporter(format, scheme);
  const written = notes.map((note) => exporter.add(documentOf(note)));
  return {
    files: [...written.flatMap(({ files }) => files), ...exporter.finish()],
    lost: written.flatMap(({ lost }) => lost),
  };
}

/** What follows from a note's links and dates. */
export function reason(note: NoteInput) {
  const named = documentOf(note);
  const interpretation = new Interpretation(named.document);
  const linksIn = (reasons: readonly { kind: string; id?: string }[]) =>
    reasons.flatMap(({ kind, id }) => (kind === 'link' ? id! : []));
  return {
    /** The note with each entity's `placement` worked out afresh. */
    note: recordOf(named, interpretation),
    /** The ids of the links in each contradiction. */
    conflicts: interpretation.conflicts.map((conflict) => linksIn([conflict.reason, ...conflict.against])),
    /** What the links entail between two entities, and which links it takes. */
    relation(from: string, to: string) {
      const unknown = [from, to].find((id) => !interpretation.entities.some((entity) => entity.id === id));
      if (unknown !== undefined) throw new Error(`The note has no entity ${unknown}.`);
      const entailed = interpretation.entailedFrom(from)(to);
      return entailed && { type: entailed.type, links: linksIn(entailed.chain()) };
    },
  };
}

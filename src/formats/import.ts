/** Turns any mix of files into notes. One damaged file does not stop the others. */
import { checkNote, LARGEST_NOTE_FILE, TOO_LONG } from '../document/note';
import type { NamedDocument } from '../document/types';
import { decodeText } from '../text/decode';
import { readAnafora } from './anafora';
import { readBrat } from './brat/read';
import type { Imported } from './format';
import { escapeBareMarkup, readI2b2 } from './i2b2';
import { readDocumentLine } from './jsonl/read';
import { documentOfNote } from './note/document';
import { readNote } from './note/read';
import { readTimeml } from './timeml/read';
import { readXmi } from './xmi/read';
import { childOf, Xml } from './xml';
import { unzip } from './zip';

const MEGABYTE = 2 ** 20;
export const LARGEST_ANNOTATION_FILE = 64 * MEGABYTE;
export const LARGEST_COLLECTION_FILE = 500 * MEGABYTE;

export interface SourceFile {
  /** With forward slashes. */
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
  /** Found in a folder or a zip rather than chosen, so that a file of another kind is passed over. */
  isIncidental?: boolean;
}

export type ImportResult = { place: string } & ((NamedDocument & { notices: string[] }) | { error: string });

/** Finds a file that was not among those given, such as the text beside an `.ann`. */
export type FindFile = (path: string) => Promise<SourceFile | undefined>;

const extensionOf = (path: string) => /\.([^./]*)$/.exec(path)?.[1]!.toLowerCase() ?? '';
const stemOf = (path: string) => path.replace(/^.*\//, '').replace(/(?<=.)\.[^.]*$/, '');
const SYSTEM_FILE = /(?:^|\/)(?:\.[^./]|__MACOSX\/)[^/]*$|(?:^|\/)__MACOSX\//;
const ANNOTATED = ['ann', 'xml', 'xmi', 'tml', 'note', 'jsonl', 'zip'];

export async function* importFiles(given: readonly SourceFile[], findBeside?: FindFile): AsyncGenerator<ImportResult> {
  const files = given.filter(({ path, isIncidental }) => !(isIncidental && SYSTEM_FILE.test(path)));
  const byPath = new Map(files.map((file) => [file.path, file]));
  const companions = new Set<string>();
  const find: FindFile = async (path) => {
    const found = byPath.get(path) ?? (await findBeside?.(path));
    if (found) companions.add(path);
    return found;
  };
  const isAnnotated = ({ path }: SourceFile) => ANNOTATED.includes(extensionOf(path));
  for (const file of [...files.filter(isAnnotated), ...files.filter((other) => !isAnnotated(other))]) {
    if (companions.has(file.path)) continue;
    try {
      yield* notesIn(file, find);
    } catch (error) {
      yield { place: file.path, error: (error as Error).message };
    }
  }
}

async function* notesIn(file: SourceFile, find: FindFile): AsyncGenerator<ImportResult> {
  const { path } = file;
  const result = (id: string, { document, notices }: Imported) => ({ place: path, id, document, notices });
  switch (extensionOf(path)) {
    case 'zip':
      return yield* importFiles(await unzipped(file));
    case 'jsonl':
      return yield* jsonLines(path, await textOf(file, LARGEST_COLLECTION_FILE));
    case 'note':
      return yield result(stemOf(path), { document: documentOfNote(readNote(await textOf(file))), notices: [] });
    case 'ann': {
      const text = await find(path.replace(/ann$/i, 'txt'));
      if (!text) throw new Error(`Its text, ${stemOf(path)}.txt, is not beside it.`);
      return yield result(stemOf(path), readBrat(await textOf(file), await noteText(text)));
    }
    case 'xml':
    case 'xmi':
    case 'tml': {
      const found = await readXml(file, find);
      if (found) yield result(found.id ?? stemOf(path), found);
      return;
    }
    case 'pdf':
    case 'rtf':
    case 'doc':
    case 'docx':
      throw new Error('It is not plain text. Save its text as a .txt file, or paste it.');
    default: {
      if (extensionOf(path) === 'conf' || (file.isIncidental && extensionOf(path) !== 'txt')) return;
      const annotations = await find(path.replace(/(?:\.txt)?$/i, '.ann'));
      if (annotations) return yield* notesIn(annotations, find);
      const document = { text: await noteText(file), admission: null, discharge: null, entities: [], links: [] };
      checkNote(document);
      yield result(stemOf(path), { document, notices: [] });
    }
  }
}

/** Null for a file that only describes others. */
async function readXml(file: SourceFile, find: FindFile): Promise<(Imported & { id?: string }) | null> {
  const xml = new Xml(escapeBareMarkup(await textOf(file)));
  const { name } = xml.root;
  if (name === 'typeSystemDescription' || name === 'schema') return null;
  if (name === 'TimeML') return readTimeml(xml);
  if (name.endsWith(':XMI')) return readXmi(xml);
  if (childOf(xml.root, 'TEXT') && childOf(xml.root, 'TAGS')) {
    // The release has each note's text beside it as well.
    for (const path of [`${file.path}.txt`, file.path.replace(/xml$/i, 'txt')]) await find(path);
    return readI2b2(xml);
  }
  if (name !== 'data') throw new Error(`line 1: <${name}> opens none of i2b2, TimeML, Anafora and XMI.`);
  for (let stem = file.path; /\.[^/]*$/.test(stem);) {
    stem = stem.replace(/\.[^./]*$/, '');
    const text = (await find(stem)) ?? (await find(`${stem}.txt`));
    if (text) return { ...readAnafora(xml, await noteText(text)), id: stem.replace(/^.*\//, '') };
  }
  throw new Error(`Its text, ${stemOf(file.path).split('.')[0]}, is not beside it.`);
}

function* jsonLines(path: string, source: string): Generator<ImportResult> {
  if (source.trim() === '') throw new Error('The file is empty.');
  for (const [index, line] of source.split('\n').entries()) {
    const place = `${path}, line ${index + 1}`;
    if (line.trim() === '') continue;
    try {
      yield { place, ...readDocumentLine(line.replace(/^\ufeff/, '')), notices: [] };
    } catch (error) {
      yield { place, error: (error as Error).message };
    }
  }
}

async function unzipped(file: SourceFile): Promise<SourceFile[]> {
  if (/\.zip\//i.test(file.path)) throw new Error('A zip inside a zip is not opened. Unpack it first.');
  return Array.from(unzip(await bytesOf(file, LARGEST_COLLECTION_FILE)), ([name, bytes]) => ({
    path: `${file.path}/${name.replaceAll('\\', '/')}`,
    size: bytes.length,
    bytes: async () => bytes,
    isIncidental: true,
  }));
}

export function bytesOf(file: SourceFile, limit: number): Promise<Uint8Array> {
  if (file.size > limit) throw new Error(`The file is larger than the limit of ${limit / MEGABYTE} MB.`);
  return file.bytes();
}

async function textOf(file: SourceFile, limit = LARGEST_ANNOTATION_FILE): Promise<string> {
  return decodeText(await bytesOf(file, limit), 'The file');
}

async function noteText(file: SourceFile): Promise<string> {
  if (file.size > LARGEST_NOTE_FILE) throw new Error(TOO_LONG);
  return decodeText(await file.bytes(), file.path.replace(/^.*\//, ''));
}

import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { TermList } from '../examples/terms';
import { decodeText } from '../text/decode';

const CODES: Record<string, string | null> = {
  problem: 'P',
  test: 'T',
  treatment: 'R',
  department: 'D',
  unlabelled: null,
};

/** Each file holds one term a line, and lies in a folder that is named for their type. */
export async function readTermLists(folder: string): Promise<TermList[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter(({ name }) => name.endsWith('.txt')).map((file) => join(file.parentPath, file.name));
  if (paths.length === 0) throw new Error(`${folder} holds no .txt lists of terms.`);
  return Promise.all(paths.sort().map(readList));
}

async function readList(path: string): Promise<TermList> {
  const code = CODES[basename(dirname(path))];
  if (code === undefined) throw new Error(`${path} is in none of the folders ${Object.keys(CODES).join(', ')}.`);
  const terms = decodeText(await readFile(path), path).match(/\S(?:.*\S)?/g) ?? [];
  const marked = terms.find((term) => /[{|}]/.test(term));
  if (marked) throw new Error(`${path}: A term cannot hold a brace or a bar, as "${marked}" does.`);
  return { code, terms };
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readTermLists } from './term-lists';

function folderWith(type: string, name: string, content: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, type));
  writeFileSync(join(folder, type, name), content);
  return folder;
}

it('reads a list however it was saved', async () => {
  const folder = folderWith('test', 'lab.txt', '\uFEFFsodium \r\n\r\n white count\r\nK');
  expect(await readTermLists(folder)).toEqual([{ code: 'T', terms: ['sodium', 'white count', 'K'] }]);
});

it.each([
  ['tests', 'lab.txt', 'sodium', 'none of the folders'],
  ['test', 'lab.csv', 'sodium', 'no .txt lists'],
  ['test', 'lab.txt', 'Na|K', '"Na|K"'],
])('refuses %s/%s holding %s', async (type, name, content, cause) => {
  await expect(readTermLists(folderWith(type, name, content))).rejects.toThrow(cause);
});

it('gives each term of the corpus to one list', async () => {
  const terms = (await readTermLists('corpus/terms')).flatMap(({ terms }) => terms.map((term) => term.toLowerCase()));
  expect(new Set(terms).size).toBe(terms.length);
});

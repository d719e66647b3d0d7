import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { chartline, jsonLines, parseLines } from '../support/cli';

const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
const GOLD = 'corpus/dev/od-001.note';

afterAll(() => rmSync(folder, { recursive: true }));

it.each(['i2b2', 'timeml', 'brat', 'anafora', 'xmi'])(
  'convert --to %s writes files that score as the original',
  (format) => {
    const out = join(folder, format);
    expect(chartline(['convert', GOLD, '--to', format, '--out', out]).status).toBe(0);
    expect(readdirSync(out)).not.toEqual([]);
    const { stdout, status } = chartline(['score', GOLD, out, '--match', 'exact']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ events: { gold: 61, f1: 1 }, times: { f1: 1 } });
  },
);

it('convert names a damaged file, prints the others and fails', () => {
  writeFileSync(join(folder, 'cut.xml'), '<TimeML>\n<TEXT>');
  const { stdout, stderr, status } = chartline(['convert', join(folder, 'cut.xml'), GOLD, '--to', 'jsonl']);
  expect(stderr).toMatch(/cut\.xml.*line 2/);
  expect(parseLines(stdout).map(({ id }) => id)).toEqual(['od-001']);
  expect(status).toBe(1);
});

it('explain prints one line per link, with a weight and a parse for each word', () => {
  const input = jsonLines([{ id: 'a', text: 'She had fever before the operation.' }]);
  const [{ links }] = parseLines(chartline(['extract', '-'], input).stdout);
  const lines = parseLines(chartline(['explain', '-', '--k', '3'], input).stdout);
  expect(lines.map(({ from, to }) => [from, to])).toEqual(
    links.map(({ from, to }: Record<string, string>) => [from, to]),
  );
  const [{ id, type, words, attention, topK, probabilities }] = lines;
  expect([id, type, Object.keys(probabilities)]).toEqual(['a', links[0].type, ['BEFORE', 'AFTER', 'OVERLAP', 'VAGUE']]);
  expect(words.slice(0, 2)).toMatchObject([
    { text: 'She', pos: 'PRON', head: 1, dep: 'nsubj' },
    { head: -1, dep: 'root' },
  ]);
  expect([attention.e1.length, topK.pair.length]).toEqual([words.length, 3]);
});

it('train refuses notes on which nobody has decided, before it starts Python', () => {
  writeFileSync(join(folder, 'plain.txt'), 'She had fever.');
  const { stderr, status } = chartline(['train', join(folder, 'plain.txt'), '--out', join(folder, 'pack')]);
  expect(stderr).toMatch(/No note in .* has a label that a person decided on/);
  expect(status).toBe(1);
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { chartline, jsonLines, parseLines } from '../support/cli';

const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
const out = join(folder, 'out.jsonl');
const notes = jsonLines(
  [40, 1, 2, 3, 1].map((count) => ({ id: `n${count}`, text: 'Fever on 3/5/2019. '.repeat(count) })),
);
const extract = (flags: string[], input = notes) =>
  chartline(['extract', '-', '--engine', 'wisteria', ...flags], input);
let whole: string;

beforeAll(() => void (whole = extract(['--jobs', '1']).stdout));
afterAll(() => rmSync(folder, { recursive: true }));

it('several jobs print what one does, in order, and an oversized line is only reported', () => {
  expect(parseLines(whole).map(({ id }) => id)).toEqual(['n40', 'n1', 'n2', 'n3', 'n1']);
  const { stdout, stderr, status } = extract(['--jobs', '2'], `${'x'.repeat(2 ** 26 + 1)}\n${notes}`);
  expect(stdout).toBe(whole);
  expect(stderr).toContain('standard input, line 1: The line is longer than the limit of 64 MB.');
  expect(status).toBe(1);
});

it('a run that was cut off in a line resumes after the last whole one', () => {
  const marked = whole.replace('"entities":', '"first run":1,"entities":');
  writeFileSync(out, marked.slice(0, marked.indexOf('"n2"') + 20));
  expect(extract(['--out', out, '--resume']).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toBe(marked);
});

it('the output of other input is left as it is', () => {
  writeFileSync(out, whole);
  const { stderr, status } = extract(['--out', out, '--resume'], jsonLines([{ id: 'n40', text: 'Cough.' }]));
  expect([status, readFileSync(out, 'utf8')]).toEqual([1, whole]);
  expect(stderr).toContain('line 1: It was not written from this input');
});

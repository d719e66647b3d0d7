import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const TEXT = 'Fever 🙂 before surgery.';
const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
afterAll(() => rmSync(folder, { recursive: true }));

function label(text: string) {
  const [texts, labels] = [join(folder, 'texts.jsonl'), join(folder, 'labels.jsonl')];
  const sha256 = createHash('sha256').update(TEXT).digest('hex');
  const spans = [
    [0, 5, 'P', '-1'],
    [16, 23, 'R', '0|prop'],
  ];
  writeFileSync(texts, JSON.stringify({ id: 'a', text }));
  writeFileSync(labels, JSON.stringify({ id: 'a', sha256, header: 'stay: 1', labels: spans }));
  const script = ['--import', 'tsx', 'scripts/label-public-texts.ts'];
  return spawnSync(process.execPath, [...script, texts, '--labels', labels, '--out', folder], { encoding: 'utf8' });
}

it('puts labels back into their text', () => {
  label(TEXT);
  expect(readFileSync(join(folder, 'a.note'), 'utf8')).toBe('stay: 1\n---\n{P Fever|-1} 🙂 before {R surgery|0|prop}.');
});

it('refuses a text that has changed', () => {
  expect(label(`A ${TEXT}`).stderr).toContain('The text a is missing, or is not the one that was labelled.');
});

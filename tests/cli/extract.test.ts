import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { chartline, jsonLines, parseLines } from '../support/cli';

const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const TEXT = '😊 She developed fever on 3/5/2019 and was started on ceftriaxone.';

it('prints the documented line for a text file', () => {
  const { status, stdout } = chartline(['extract', file('ward 3.txt', TEXT), '--admission', '2019-03-04']);
  const [line] = parseLines(stdout);
  expect(status).toBe(0);
  expect(line).toMatchObject({ id: 'ward 3', text: TEXT, admission: '2019-03-04', discharge: null });
  const [fever, date] = line.entities;
  expect(fever).toMatchObject({
    tag: 'EVENT',
    type: 'PROBLEM',
    start: 17,
    end: 22,
    polarity: 'POS',
    modality: 'FACTUAL',
    experiencer: 'PATIENT',
  });
  expect(fever.placement).toMatchObject({
    admission: { start: [1, 1] },
    calendar: { start: ['2019-03-05', '2019-03-05'] },
  });
  expect(date).toMatchObject({ tag: 'TIMEX3', type: 'DATE', value: '2019-03-05', mod: 'NA' });
  expect(line.links[0]).toMatchObject({ from: fever.id, to: date.id, type: 'OVERLAP', sources: ['wisteria', 'rebel'] });
});

it.each([
  ['wisteria', '1'],
  ['rebel', '1'],
  ['rebel', '3'],
])('runs %s alone with --beams %s', (engine, beams) => {
  const [{ links }] = parseLines(
    chartline(['extract', '-', '--engine', engine, '--beams', beams], jsonLines([{ id: 'a', text: TEXT }])).stdout,
  );
  expect(new Set(links.flatMap((link) => link.sources))).toEqual(new Set([engine]));
});

it('reports each bad input by place and cause, and reads the rest', () => {
  const lines = [
    '\ufeff{"id": 7, "text": "Fever\u2028today.", "ward": 3}',
    '',
    '{"id": "b"',
    '{"id": "c"}',
    '{"id": "d", "text": "Cough", "admission": "03/04/2019"}',
    '{"id": "e", "text": "Cough"}',
  ];
  const files = [
    file('empty.txt', ' \n'),
    file('image.txt', Uint8Array.of(0x89, 0x50, 0, 0xff)),
    join(folder, 'gone.txt'),
    file('long.txt', 'a '.repeat(500_001)),
    file('a.pdf', 'x'),
  ];
  const { status, stdout, stderr } = chartline([
    'extract',
    file('notes.JSONL', lines.join('\r\n')),
    ...files,
    '--engine',
    'wisteria',
  ]);
  expect(status).toBe(1);
  expect(parseLines(stdout).map(({ id }) => id)).toEqual(['7', 'e']);
  expect(stderr.trim().split('\n')).toEqual(
    [
      /line 3: .*not valid JSON/,
      /line 4: "text" must be a string/,
      /line 5: .*YYYY-MM-DD/,
      /empty.txt: .*empty/,
      /image.txt: .*not UTF-8 text/,
      /gone.txt: No such file/,
      /long.txt: .*1,000,000/,
      /a.pdf: Only .txt/,
    ].map((message) => expect.stringMatching(message)),
  );
});

it('names a damaged or missing model file', () => {
  const models = join(folder, 'models');
  cpSync('public/models', models, { recursive: true });
  const run = () => chartline(['extract', file('a.txt', TEXT), '--models', models]);
  truncateSync(join(models, 'encoder.onnx'), 1000);
  expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('encoder.onnx is damaged') });
  rmSync(join(models, 'encoder.onnx'));
  expect(run().stderr).toContain('encoder.onnx is missing');
});

it('prints a timeline, or writes it', () => {
  const note = file('b.txt', `Admitted: 3/4/2019\n\n${TEXT}`);
  expect(chartline(['timeline', note, '--engine', 'wisteria']).stdout).toMatch(/month first[^]*5 Mar 2019.* fever /);
  chartline([
    'timeline',
    note,
    '--engine',
    'wisteria',
    '--date-order',
    'day-first',
    '--svg',
    join(folder, 'b.svg'),
    '--csv',
    join(folder, 'b.csv'),
  ]);
  expect(readFileSync(join(folder, 'b.svg'), 'utf8')).toMatch(/^<svg.*>3 Apr<.*>fever</);
  expect(readFileSync(join(folder, 'b.csv'), 'utf8')).toMatch(/fever,,Problems,Happened,2019-05-03,2019-05-03/);
});

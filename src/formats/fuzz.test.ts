import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checked, documentSchema } from '../document/schema';
import { FORMAT_IDS } from '../document/types';
import { Interpretation } from '../reasoning/interpretation';
import { newEntity } from '../document/decisions';
import { offsetsOf } from '../text/words';
import { scanText } from '../time/note-context';
import { typeOf } from '../time/spot';
import { documentLine } from './jsonl/write';
import { buildTimeline } from '../timeline/timeline';
import { Exporter } from './export';
import type { TextFile } from './format';
import { importFiles } from './import';
import { documentOfNote } from './note/document';
import { readNote } from './note/read';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const SOURCE = `admission: 2019-03-04
discharge: 2019-03-09
---
On {DATE 3/5/2019|2019-03-05} no {P fever|1|neg}. {R Heparin|2..4.a1} {FREQ q8h|RPT8H|2..4} for {DUR 3 days|P3D|2..4}; {T CT|4.a2} on {DATE POD 2|?|4}.`;
const PIECES = [
  '',
  '0',
  '9',
  '-1',
  '99999999999999999999',
  '1e9',
  '"',
  '<',
  '>',
  '&',
  '\n',
  '\t',
  ' ',
  ';',
  '😊',
  'null',
  '{',
  '}',
  '[',
  '|',
  '/',
  '__proto__',
  'constructor',
  'ADMISSION',
];
const PROGRAM_FAULT =
  /Cannot (?:read|destructure|set)|is not (?:a function|iterable|defined)|Invalid (?:array|time|string)|call stack|undefined|\[object/;

const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...PIECES), fc.nat())), {
  minLength: 1,
  maxLength: 3,
});

/** Each change replaces one word or sign, with a piece or with another of the file's own. */
function mutated(content: string, changed: [number, string | number][]): string {
  const parts = content.match(/\w+|[^]/gu)!;
  for (const [at, piece] of changed)
    parts[at % parts.length] = typeof piece === 'string' ? piece : parts[piece % parts.length]!;
  return parts.join('');
}

function filesIn(format: (typeof FORMAT_IDS)[number] | 'note'): TextFile[] {
  if (format === 'note') return [{ path: 'a.note', content: SOURCE }];
  const exporter = new Exporter(format);
  return [
    ...exporter.add({ id: 'a', document: documentOfNote(readNote(SOURCE)) }).files,
    ...(format === 'jsonl' ? exporter.finish() : []),
  ];
}

it.each([...FORMAT_IDS, 'note'] as const)(
  'a damaged %s file gives a message or a note that can be drawn and exported',
  (format) => {
    const files = filesIn(format);
    const property = fc.asyncProperty(fc.nat(files.length - 1), changes, async (which, changed) => {
      const sources = files.map(({ path, content }, index) => {
        const bytes = new TextEncoder().encode(index === which ? mutated(content, changed) : content);
        return { path, size: bytes.length, bytes: async () => bytes };
      });
      for await (const result of importFiles(sources)) {
        if ('error' in result) expect(result.error).not.toMatch(PROGRAM_FAULT);
        else {
          checked(documentSchema, JSON.parse(JSON.stringify(result.document)));
          buildTimeline(new Interpretation(result.document));
          new Exporter('jsonl').add(result);
        }
      }
    });
    return fc.assert(property, { numRuns: RUNS });
  },
);

it('the time grammar gives a real value or none, whatever is done to a note', () => {
  const lines = readFileSync('src/app/samples/cholecystitis.txt', 'utf8')
    .split(/(?<=\.) |\n/)
    .filter((line) => /\d/.test(line));
  const property = fc.property(fc.constantFrom(...lines), changes, (line, changed) => {
    const text = `Admission Date: 03/04/2019\n${mutated(line, changed)}`;
    const { words, expressions } = scanText(text);
    const entities = expressions.map((found) => ({
      ...newEntity(offsetsOf(words, found), typeOf(found.meaning)),
      id: `T${found.first}`,
    }));
    const interpretation = new Interpretation({ text, admission: null, discharge: null, entities, links: [] });
    expect(documentLine('a', interpretation).replace(JSON.stringify(text), '')).not.toMatch(
      /NaN|Infinity|undefined|e\+\d/,
    );
  });
  fc.assert(property, { numRuns: 3 * RUNS });
});

// Joins corpus/public-texts.jsonl, which holds labels alone, with the texts that they belong to. Writes .note files.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

interface Labels {
  id: string;
  sha256: string;
  header: string;
  labels: [start: number, end: number, code: string, fields: string][];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string' }, labels: { type: 'string', default: 'corpus/public-texts.jsonl' } },
});
if (!values.out) throw new Error('Give the files of {id, text} lines, and --out FOLDER.');

function linesOf<T>(file: string): T[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

const texts = new Map(positionals.flatMap(linesOf<{ id: string; text: string }>).map(({ id, text }) => [id, text]));
mkdirSync(values.out, { recursive: true });
for (const { id, sha256, header, labels } of linesOf<Labels>(values.labels)) {
  const text = texts.get(id) ?? '';
  if (createHash('sha256').update(text).digest('hex') !== sha256)
    throw new Error(`The text ${id} is missing, or is not the one that was labelled.`);
  const body = labels.reduceRight(
    (marked, [start, end, code, fields]) =>
      `${marked.slice(0, start)}{${code} ${text.slice(start, end)}|${fields}}${marked.slice(end)}`,
    text,
  );
  writeFileSync(join(values.out, `${id}.note`), `${header}\n---\n${body}`);
}

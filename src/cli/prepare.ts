import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cueNotes } from '../examples/cue-sentences';
import { hintExample } from '../examples/hint-example';
import { rebelExamples } from '../examples/rebel-examples';
import { syntaxExamples } from '../examples/syntax-examples';
import { cueExample, wisteriaExample } from '../examples/wisteria-example';
import { MODEL_LABELS } from '../extraction/heads';
import { readConllu } from '../formats/conllu';
import { readNote } from '../formats/note/read';
import { SYNTAX_LABELS } from '../syntax/labels';
import { decodeText } from '../text/decode';
import { type SpecialTokens, Subwords } from '../text/subwords';
import type { Engine } from '../document/labels';
import { annotatedNotes } from './annotated';

export interface PrepareOptions {
  model: Engine | 'syntax';
  base: string;
  out: string;
  hints?: string[];
  cues?: number;
}

const EXAMPLES: Record<PrepareOptions['model'], (source: string, subwords: Subwords) => object[]> = {
  wisteria: (source, subwords) => [wisteriaExample(readNote(source), subwords)],
  rebel: (source, subwords) => rebelExamples(readNote(source), subwords),
  syntax: (source, subwords) => syntaxExamples(readConllu(source), subwords),
};

/** Writes `examples.jsonl` and `labels.json` for `training/`, tokenized for the pretrained model in `base`. */
export async function prepare(files: string[], { model, base, out, hints, cues }: PrepareOptions): Promise<void> {
  const readJson = async (name: string): Promise<unknown> => JSON.parse(await readFile(join(base, name), 'utf8'));
  const subwords = new Subwords(
    (await readJson('tokenizer.json')) as object,
    (await readJson('special-tokens.json')) as SpecialTokens,
  );
  const examples: object[] = [];
  const sources: string[] = [];
  for (const file of files) {
    const source = decodeText(await readFile(file), file);
    sources.push(source);
    try {
      examples.push(...EXAMPLES[model](source, subwords));
    } catch (cause) {
      throw new Error(`${file}: ${(cause as Error).message}`, { cause });
    }
  }
  if (cues)
    examples.push(...cueNotes(sources.map(readNote), cues).map((source) => cueExample(readNote(source), subwords)));
  if (hints) for await (const { document } of annotatedNotes(hints)) examples.push(hintExample(document, subwords));
  await mkdir(out, { recursive: true });
  await writeFile(
    join(out, 'examples.jsonl'),
    examples.map((example) => `${JSON.stringify(example)}\n`),
  );
  await writeFile(join(out, 'labels.json'), JSON.stringify(model === 'syntax' ? SYNTAX_LABELS : MODEL_LABELS));
  console.error(`Wrote ${examples.length} examples from ${files.length} files to ${out}.`);
}

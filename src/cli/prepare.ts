import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rebelExamples } from '../examples/rebel-examples';
import { wisteriaExample } from '../examples/wisteria-example';
import { MODEL_LABELS } from '../extraction/heads';
import { type LabelledNote, readNote } from '../formats/note/read';
import { decodeText } from '../text/decode';
import { type SpecialTokens, Subwords } from '../text/subwords';
import type { Engine } from '../document/labels';

export interface PrepareOptions {
  model: Engine;
  base: string;
  out: string;
}

/** Writes `examples.jsonl` and `labels.json` for `training/`, tokenized for the pretrained model in `base`. */
export async function prepare(files: string[], { model, base, out }: PrepareOptions): Promise<void> {
  const readJson = async (name: string): Promise<unknown> => JSON.parse(await readFile(join(base, name), 'utf8'));
  const subwords = new Subwords(
    (await readJson('tokenizer.json')) as object,
    (await readJson('special-tokens.json')) as SpecialTokens,
  );
  const examples: object[] = [];
  for (const file of files) {
    const note = await readLabelled(file);
    examples.push(...(model === 'rebel' ? rebelExamples(note, subwords) : [wisteriaExample(note, subwords)]));
  }
  await mkdir(out, { recursive: true });
  await writeFile(
    join(out, 'examples.jsonl'),
    examples.map((example) => `${JSON.stringify(example)}\n`),
  );
  await writeFile(join(out, 'labels.json'), JSON.stringify(MODEL_LABELS));
  console.error(`Wrote ${examples.length} examples from ${files.length} notes to ${out}.`);
}

async function readLabelled(file: string): Promise<LabelledNote> {
  const source = decodeText(await readFile(file), file);
  try {
    return readNote(source);
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

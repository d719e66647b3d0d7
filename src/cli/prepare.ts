import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Engine } from '../document/labels';
import { cueNotes } from '../examples/cue-sentences';
import { documentExample } from '../examples/document-example';
import { hintExample } from '../examples/hint-example';
import { rebelDocumentExamples, rebelExamples } from '../examples/rebel-examples';
import { syntaxExamples } from '../examples/syntax-examples';
import { termDrills, termSwapper } from '../examples/terms';
import { cueExample, drillExample, wisteriaExample } from '../examples/wisteria-example';
import { labelsFor, type LearnableScheme } from '../extraction/pack-labels';
import { readConllu } from '../formats/conllu';
import { type LabelledNote, readNote } from '../formats/note/read';
import { SYNTAX_LABELS } from '../syntax/labels';
import { decodeText } from '../text/decode';
import { type SpecialTokens, Subwords } from '../text/subwords';
import { annotatedNotes } from './annotated';
import { readTermLists } from './term-lists';

export interface PrepareOptions {
  model: Engine | 'syntax';
  base: string;
  out: string;
  scheme: LearnableScheme;
  hints?: string[];
  cues?: number;
  terms?: string;
  drills?: number;
}

const HAS_SPARSE_LINKS = /\.(?:ann|xml|xmi|tml|jsonl|zip|chartline)$/i;

/** Writes `examples.jsonl` and `labels.json` for `training/`, tokenized for the pretrained model in `base`. */
export async function prepare(files: string[], options: PrepareOptions): Promise<void> {
  const { model, base, out, scheme } = options;
  const readJson = async (name: string): Promise<unknown> => JSON.parse(await readFile(join(base, name), 'utf8'));
  const subwords = new Subwords(
    (await readJson('tokenizer.json')) as object,
    (await readJson('special-tokens.json')) as SpecialTokens,
  );
  const lines: string[] = [];
  for await (const example of examplesOf(files, subwords, options)) lines.push(`${JSON.stringify(example)}\n`);
  await mkdir(out, { recursive: true });
  await writeFile(join(out, 'examples.jsonl'), lines);
  await writeFile(join(out, 'labels.json'), JSON.stringify(model === 'syntax' ? SYNTAX_LABELS : labelsFor(scheme)));
  console.error(`Wrote ${lines.length} examples from ${files.length} files to ${out}.`);
}

async function* examplesOf(files: string[], subwords: Subwords, options: PrepareOptions) {
  const { model, scheme, hints, terms, cues = 0, drills = 0 } = options;
  if (drills > 0 && !terms) throw new Error('--drills takes its words from --terms, which was not given.');
  const lists = terms ? await readTermLists(terms) : [];
  const swapTerms = termSwapper(lists);
  const notes: LabelledNote[] = [];
  for (const file of files) {
    if (model === 'syntax') yield* syntaxExamples(await parsed(file, readConllu), subwords);
    else if (HAS_SPARSE_LINKS.test(file) || (await stat(file)).isDirectory()) {
      for await (const { document } of annotatedNotes([file]))
        yield* model === 'rebel'
          ? rebelDocumentExamples(document, subwords)
          : [documentExample(document, subwords, scheme)];
    } else {
      if (scheme !== 'chartline') throw new Error(`${file}: A .note file teaches only the scheme chartline.`);
      const note = await parsed(file, (source) => readNote(swapTerms(source)));
      notes.push(note);
      yield* model === 'rebel' ? rebelExamples(note, subwords) : [wisteriaExample(note, subwords)];
    }
  }
  if (model !== 'wisteria') return;
  if (cues > 0 && notes.length === 0) throw new Error('--cues takes its phrases from .note files, and there are none.');
  for (const source of cueNotes(notes, cues)) yield cueExample(readNote(source), subwords);
  for (const source of termDrills(lists, drills)) yield drillExample(readNote(source), subwords);
  if (hints) for await (const { document } of annotatedNotes(hints)) yield hintExample(document, subwords);
}

async function parsed<T>(file: string, read: (source: string) => T): Promise<T> {
  const source = decodeText(await readFile(file), file);
  try {
    return read(source);
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

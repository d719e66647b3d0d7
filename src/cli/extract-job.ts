/** Reads one note, in the main thread or in a thread of the pool. */
import { type ExtractOptions, Extractor } from '../extraction/extractor';
import type { NamedNote } from '../formats/jsonl/note-line';
import { documentLine } from '../formats/jsonl/write';
import { Interpretation } from '../reasoning/interpretation';
import { openPackFolder } from '../runtime/node';

export interface Job extends Pick<ExtractOptions, 'engine' | 'beams'> {
  note: NamedNote;
  models: string;
  threads?: number;
}

let extractor: Promise<Extractor> | undefined;

export default async function readToLine({ note, models, threads, engine, beams }: Job): Promise<string> {
  extractor ??= openPackFolder(models, threads).then((pack) => new Extractor(pack));
  return `${documentLine(note.id, new Interpretation(await (await extractor).extract(note, { engine, beams })))}\n`;
}

import { once } from 'node:events';
import { checkNote } from '../document/note';
import type { DateOrder, Document } from '../document/types';
import { type ExtractOptions, Extractor } from '../extraction/extractor';
import { documentLine, type NamedNote } from '../formats/jsonl';
import { Interpretation } from '../reasoning/interpretation';
import { openPackFolder } from '../runtime/node';
import { readInputs } from './inputs';

export interface ExtractFlags extends Pick<ExtractOptions, 'engine' | 'beams'> {
  admission?: string;
  discharge?: string;
  dateOrder?: DateOrder;
  models: string;
}

export async function extract(files: string[], flags: ExtractFlags): Promise<void> {
  for await (const { id, document } of extractAll(files, flags)) {
    if (!process.stdout.write(`${documentLine(id, new Interpretation(document))}\n`))
      await once(process.stdout, 'drain');
  }
}

/** A bad note is reported and sets the exit status; the others are still read. */
export async function* extractAll(
  files: string[],
  { admission, discharge, dateOrder, models, engine, beams }: ExtractFlags,
): AsyncGenerator<{ id: string; document: Document }> {
  const extractor = new Extractor(await openPackFolder(models));
  let count = 0;
  for await (const input of readInputs(files)) {
    count++;
    let note: NamedNote;
    try {
      note = input.read();
      note.admission ??= admission ?? null;
      note.discharge ??= discharge ?? null;
      checkNote(note);
    } catch (error) {
      console.error(`chartline: ${input.place}: ${(error as Error).message}`);
      process.exitCode = 1;
      continue;
    }
    yield { id: note.id, document: await extractor.extract({ ...note, dateOrder }, { engine, beams }) };
  }
  if (count === 0) throw new Error('The input is empty: it has no notes.');
}

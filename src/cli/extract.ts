import { checkNote } from '../document/note';
import type { DateOrder, Document } from '../document/types';
import { type ExtractOptions, Extractor } from '../extraction/extractor';
import type { NamedNote } from '../formats/jsonl/note-line';
import { documentLine } from '../formats/jsonl/write';
import { Interpretation } from '../reasoning/interpretation';
import { openPackFolder } from '../runtime/node';
import type { ModelPack } from '../runtime/pack';
import { readInputs } from './inputs';
import { print, reportFailure } from './report';

export interface ExtractFlags extends Pick<ExtractOptions, 'engine' | 'beams'> {
  admission?: string;
  discharge?: string;
  dateOrder?: DateOrder;
  models: string;
}

export async function extract(files: string[], flags: ExtractFlags): Promise<void> {
  for await (const { id, document } of extractAll(await openPackFolder(flags.models), files, flags)) {
    await print(`${documentLine(id, new Interpretation(document))}\n`);
  }
}

/** A bad note is reported and sets the exit status; the others are still read. */
export async function* extractAll(
  pack: ModelPack,
  files: string[],
  { admission, discharge, dateOrder, engine, beams }: ExtractFlags,
): AsyncGenerator<{ id: string; document: Document }> {
  const extractor = new Extractor(pack);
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
      reportFailure(input.place, (error as Error).message);
      continue;
    }
    yield { id: note.id, document: await extractor.extract({ ...note, dateOrder }, { engine, beams }) };
  }
  if (count === 0) throw new Error('The input is empty: it has no notes.');
}

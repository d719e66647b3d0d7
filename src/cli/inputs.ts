import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { checkNote, LARGEST_NOTE_FILE, TOO_LONG } from '../document/note';
import type { DateOrder } from '../document/types';
import type { ExtractOptions } from '../extraction/extractor';
import { LARGEST_ANNOTATION_FILE } from '../formats/import';
import { type NamedNote, noteOfLine, parseLine } from '../formats/jsonl/note-line';
import { decodeText } from '../text/decode';
import { splitLines } from './lines';
import { reportFailure } from './report';

export interface ExtractFlags extends Pick<ExtractOptions, 'engine' | 'beams'> {
  admission?: string;
  discharge?: string;
  dateOrder?: DateOrder;
  models: string;
}

/** A note that may turn out to be unreadable, and where it is for the message that says so. */
interface Input {
  place: string;
  read(): NamedNote;
}

const refusal = (error: unknown) => () => {
  throw error;
};

/** The notes in `.txt` and `.jsonl` files, or on standard input for `-`. A bad one is reported and sets the exit status. */
export async function* notesIn(
  files: readonly string[],
  { admission, discharge, dateOrder }: ExtractFlags,
): AsyncGenerator<NamedNote> {
  let count = 0;
  for await (const input of readInputs(files)) {
    count++;
    let note: NamedNote;
    try {
      note = { ...input.read(), dateOrder };
      note.admission ??= admission ?? null;
      note.discharge ??= discharge ?? null;
      checkNote(note);
    } catch (error) {
      reportFailure(input.place, (error as Error).message);
      continue;
    }
    yield note;
  }
  if (count === 0) throw new Error('The input is empty: it has no notes.');
}

async function* readInputs(files: readonly string[]): AsyncGenerator<Input> {
  for (const file of files) {
    try {
      yield* inputsOf(file);
    } catch (error) {
      yield {
        place: file,
        read: refusal((error as NodeJS.ErrnoException).code === 'ENOENT' ? new Error('No such file.') : error),
      };
    }
  }
}

async function* inputsOf(file: string): AsyncGenerator<Input> {
  const { name, ext } = parse(file);
  if (file === '-') yield* jsonLines(process.stdin, 'standard input');
  else if (ext.toLowerCase() === '.jsonl') yield* jsonLines(createReadStream(file), file);
  else if (ext.toLowerCase() === '.txt') {
    if ((await stat(file)).size > LARGEST_NOTE_FILE) throw new Error(TOO_LONG);
    const text = decodeText(await readFile(file), 'The file');
    yield { place: file, read: () => ({ id: name, text, admission: null, discharge: null }) };
  } else throw new Error('Only .txt and .jsonl files can be read.');
}

async function* jsonLines(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<Input> {
  let number = 0;
  for await (const line of splitLines(stream, LARGEST_ANNOTATION_FILE)) {
    const place = `${name}, line ${++number}`;
    if (!line)
      yield {
        place,
        read: refusal(new Error(`The line is longer than the limit of ${LARGEST_ANNOTATION_FILE / 2 ** 20} MB.`)),
      };
    else if (line.toString().trim() !== '')
      yield { place, read: () => noteOfLine(parseLine(decodeText(line, 'The line'))) };
  }
}

import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { LARGEST_NOTE_FILE, TOO_LONG } from '../document/note';
import { type NamedNote, noteOfLine, parseLine } from '../formats/jsonl/note-line';
import { decodeText } from '../text/decode';

const NEWLINE = 0x0a;

/** A note that may turn out to be unreadable, and where it is for the message that says so. */
export interface Input {
  place: string;
  read(): NamedNote;
}

/** The notes in `.txt` and `.jsonl` files, and on standard input for `-`. One bad note does not hide the others. */
export async function* readInputs(files: readonly string[]): AsyncGenerator<Input> {
  for (const file of files) {
    try {
      yield* inputsOf(file);
    } catch (error) {
      const read = () => {
        throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? new Error('No such file.') : error;
      };
      yield { place: file, read };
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
  for await (const line of splitLines(stream)) {
    number++;
    if (line.toString().trim() !== '')
      yield { place: `${name}, line ${number}`, read: () => noteOfLine(parseLine(decodeText(line, 'The line'))) };
  }
}

/** Splits at line feeds only: `readline` also splits at U+2028, which JSON strings may hold. */
async function* splitLines(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  for await (let chunk of stream) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]);
      parts = [];
    }
    parts.push(chunk);
  }
  yield Buffer.concat(parts);
}

import { createReadStream, existsSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { type NamedNote, noteOfLine, parseLine } from '../formats/jsonl/note-line';
import { splitLines } from './lines';

/**
 * The notes that `out` does not hold yet. Output is in input order, so the two are walked together. A last line that
 * was cut short is removed.
 */
export async function* withoutFinished(notes: AsyncGenerator<NamedNote>, out: string): AsyncGenerator<NamedNote> {
  if (existsSync(out)) {
    let [count, size] = [0, 0];
    let earlier: Buffer | undefined;
    // A line is whole once another follows it, even an empty one.
    for await (const line of splitLines(createReadStream(out), Infinity)) {
      if (earlier) {
        count++;
        if (!isOutputOf(earlier, (await notes.next()).value))
          throw new Error(`${out}, line ${count}: It was not written from this input, so the run cannot be resumed.`);
        size += earlier.length + 1;
      }
      earlier = line!;
    }
    if (earlier?.length && !'{"id":'.startsWith(earlier.subarray(0, 6).toString()))
      throw new Error(`${out} is not the output of extract.`);
    await truncate(out, size);
  }
  yield* notes;
}

function isOutputOf(line: Buffer, note: NamedNote | undefined): boolean {
  try {
    const { id, text } = noteOfLine(parseLine(line.toString()));
    return id === note?.id && text === note.text;
  } catch {
    return false;
  }
}

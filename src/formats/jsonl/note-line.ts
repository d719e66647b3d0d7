/** A note without labels, as one line of JSON. */
import { z } from 'zod';
import { isoDay } from '../../document/note';
import type { Note } from '../../document/types';

export type NamedNote = Note & { id: string };

const optionalDate = z.string('must be a string or null').nullish();
const noteLine = z.object(
  {
    id: z.union([z.string(), z.number()], 'must be a string'),
    text: z.string('must be a string'),
    admission: optionalDate,
    discharge: optionalDate,
  },
  'must be an object with "id" and "text"',
);

export function noteOfLine(record: unknown): NamedNote {
  const parsed = noteLine.safeParse(record);
  if (!parsed.success)
    throw new Error(
      parsed.error.issues
        .map(({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : 'A line'} ${message}.`)
        .join(' '),
    );
  const { id, text, admission, discharge } = parsed.data;
  return {
    id: String(id),
    text,
    admission: admission ? isoDay(admission) : null,
    discharge: discharge ? isoDay(discharge) : null,
  };
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    // The parser's own message quotes the line, and patient text does not belong in a log.
    throw new Error('The line is not valid JSON. Each line must be one whole object.', { cause });
  }
}

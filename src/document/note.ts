import { Temporal } from 'temporal-polyfill';
import type { Note, StayDates } from './types';

export const LONGEST_NOTE = 1_000_000;
/** UTF-8 takes at most three bytes for one UTF-16 unit. */
export const LARGEST_NOTE_FILE = 3 * LONGEST_NOTE;
export const TOO_LONG = `The note is longer than the limit of ${LONGEST_NOTE.toLocaleString('en-US')} characters.`;

/** Throws, saying why, unless the note can be read. */
export function checkNote(note: Note): void {
  if (note.text.length > LONGEST_NOTE) throw new Error(TOO_LONG);
  if (!/[\p{L}\p{N}]/u.test(note.text)) throw new Error('The note is empty: it has no words to read.');
  checkStay(note);
}

export function checkStay({ admission, discharge }: StayDates): void {
  if (admission !== null && discharge !== null && discharge < admission) {
    throw new Error(`The discharge date (${discharge}) is before the admission date (${admission}).`);
  }
}

/** The day of an ISO date, which may be followed by a time. Other spellings are refused: 03/04 is ambiguous. */
export function isoDay(written: string): string {
  try {
    return Temporal.PlainDate.from(/^\d{4}-\d\d-\d\d(?=$|[T ])/.exec(written.trim())?.[0] ?? '').toString();
  } catch (cause) {
    throw new Error(`"${written}" is not a date in the form YYYY-MM-DD.`, { cause });
  }
}

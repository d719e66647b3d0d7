import type { StayDates } from '../../document/types';
import type { Word } from '../../text/segment';
import type { Subwords } from '../../text/subwords';
import { cutWindows } from '../../text/windows';
import { type EncoderInput, encoderInput } from '../encoder-input';

const CHUNK_CHARACTERS = 512;

/** Chunks of at most 512 characters, each after the admission and discharge dates. */
export function rebelChunks(
  words: readonly Word[],
  subwords: Subwords,
  { admission, discharge }: StayDates,
): EncoderInput[] {
  const dates = ['admission', admission ?? 'unknown', 'discharge', discharge ?? 'unknown'].flatMap((word) =>
    subwords.ofWord(word),
  );
  const pieces = words.map((word) => subwords.ofWord(word.text));
  // Any gap counts as one character, so that line endings and indentation do not move the cuts.
  const sizes = words.map((word, index) => word.text.length + Number(word.end !== words[index + 1]?.start));
  return cutWindows(words, sizes, CHUNK_CHARACTERS).map((chunk) =>
    encoderInput(words, pieces, chunk, [...subwords.opening, ...dates], subwords.closing),
  );
}

import { sentencesOf, type Word } from './segment';
import type { WordSpan } from './words';

/**
 * Cuts a note into consecutive windows of about equal size, none over `limit` unless a single word is. Cuts fall
 * between sentences, except inside a sentence that is itself too long.
 */
export function cutWindows(words: readonly Word[], sizes: readonly number[], limit: number): WordSpan[] {
  const sizeOf = ({ first, last }: WordSpan) => sizes.slice(first, last + 1).reduce((sum, size) => sum + size, 0);
  const units = sentencesOf(words).flatMap((sentence) =>
    sizeOf(sentence) > limit ? singleWords(sentence) : [sentence],
  );
  const windows: WordSpan[] = [];
  let remaining = sizeOf({ first: 0, last: words.length - 1 });
  let [filled, share] = [0, 0];
  for (const unit of units) {
    const size = sizeOf(unit);
    const open = windows.at(-1);
    if (open && filled < share && filled + size <= limit) {
      open.last = unit.last;
      filled += size;
    } else {
      windows.push({ ...unit });
      filled = size;
      share = remaining / Math.ceil(remaining / limit);
    }
    remaining -= size;
  }
  return windows;
}

function singleWords({ first, last }: WordSpan): WordSpan[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => ({ first: first + offset, last: first + offset }));
}

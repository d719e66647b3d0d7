/** UTF-16 offsets into a text, end excluded. */
export interface TextSpan {
  start: number;
  end: number;
}

export interface Token extends TextSpan {
  text: string;
}

/** Word indices, both included. */
export interface WordSpan {
  first: number;
  last: number;
}

const DOTTED_ABBREVIATION = String.raw`(?:\p{L}\.){2,6}(?!\p{L})`;
const WORD_OR_NUMBER = String.raw`[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\u00ad]|(?<=\d)[./:](?=\d)|(?<=\d),(?=\d{3}\b))*`;
const POSSESSIVE = String.raw`['’][sS]\b`;
const SYMBOL = String.raw`([^\s\p{Cc}\p{Cf}\p{M}])\1*\p{M}*`;
const WORD = new RegExp([DOTTED_ABBREVIATION, WORD_OR_NUMBER, POSSESSIVE, SYMBOL].join('|'), 'gu');

/** Words and punctuation. "3/5/2019", "1.4" and "b.i.d." stay whole; spaces and invisible characters belong to none. */
export function splitWords(text: string): Token[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
}

/** The words that a stretch of text touches, or null when it touches none. */
export function wordsCovering(words: readonly TextSpan[], span: TextSpan): WordSpan | null {
  const first = firstIndexWhere(words, (word) => word.end > span.start);
  const last = firstIndexWhere(words, (word) => word.start >= span.end) - 1;
  return first <= last ? { first, last } : null;
}

export function offsetsOf(words: readonly TextSpan[], span: WordSpan): TextSpan {
  return { start: words[span.first]!.start, end: words[span.last]!.end };
}

/** Binary search: `holds` must be false for a prefix of `items` and true for the rest. */
export function firstIndexWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

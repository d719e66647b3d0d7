import type { Token } from './words';

const LINE_BREAK = /\r\n|[\n\r\f\u2028\u2029]/g;
const LIST_ITEM_OR_FIELD = /(?:\d{1,2}\s?[.)]\s|[-*•#]\s?\p{L}|\p{L}[\p{L}/&-]*(?:[^\S\r\n]+[\p{L}/&-]+){0,4}:\s)/uy;
/** A line that ends so goes on, however short it is. Text that was wrapped twice has many. */
const UNFINISHED = / (?:the|of|with|that)$|^(?:had|has|was|with|of|for) an?$/i;
/** A line that would pass this width with the next word on it may have been broken by a word wrapper. */
const WRAP_WIDTH = 60;

/** For each word, whether the writer began a line with it. Breaks left by hard wrapping do not count. */
export function findLineStarts(text: string, words: readonly Token[]): boolean[] {
  let lineStart = 0;
  return words.map((word, index) => {
    const previous = words[index - 1];
    if (!previous) return true;
    const breaks = text.slice(previous.end, word.start).match(LINE_BREAK)?.length ?? 0;
    if (breaks === 0) return false;
    const carriedOver = text.slice(word.start, word.start + WRAP_WIDTH).split(/\s/, 1)[0]!;
    const wasFull = previous.end - lineStart + 1 + carriedOver.length > WRAP_WIDTH;
    lineStart = word.start;
    LIST_ITEM_OR_FIELD.lastIndex = word.start;
    const isUnfinished = UNFINISHED.test(`${words[index - 2]?.text} ${previous.text}`);
    return breaks > 1 || !(wasFull || isUnfinished) || LIST_ITEM_OR_FIELD.test(text);
  });
}

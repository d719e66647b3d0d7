import { ENTITY_TYPES } from '../document/labels';
import type { Matrix } from '../runtime/tensor';
import type { WordSpan } from '../text/words';
import { type ScoredMention, TAGS, WORD_HEADS } from './heads';
import { readHeads, type Readings, softmax } from './probabilities';

const OUTSIDE = 0;
const beginTag = (type: number) => 1 + 2 * type;
const insideTag = (type: number) => 2 + 2 * type;

/**
 * Spans from word logits. Boundaries are decided first, with the types summed out, so that a span is not lost or split
 * because two types share its probability. Spans never overlap and always end at word edges.
 */
export function tagMentions(logits: Matrix): ScoredMention[] {
  const rows = Array.from({ length: logits.height }, (_, word) => softmax(logits.row(word).subarray(0, TAGS.length)));
  const sumOf = (row: number[], tagOf: (type: number) => number) =>
    ENTITY_TYPES.reduce((sum, _, type) => sum + row[tagOf(type)]!, 0);
  const spans: WordSpan[] = [];
  rows.forEach((row, word) => {
    if (row[OUTSIDE]! >= 0.5) return;
    const open = spans.at(-1);
    if (open?.last === word - 1 && sumOf(row, insideTag) > sumOf(row, beginTag)) open.last = word;
    else spans.push({ first: word, last: word });
  });
  return spans.map((span) => {
    const own = rows.slice(span.first, span.last + 1);
    const shares = ENTITY_TYPES.map(
      (_, type) => own.reduce((sum, row) => sum + row[beginTag(type)]! + row[insideTag(type)]!, 0) / own.length,
    );
    const confidence = Math.max(...shares);
    return { ...span, type: ENTITY_TYPES[shares.indexOf(confidence)]!, confidence };
  });
}

/** The word classifiers' answers for a span, from the mean of its words' logits. */
export function readSpan(logits: Matrix, { first, last }: WordSpan): Readings<typeof WORD_HEADS> {
  const mean = new Float32Array(logits.width);
  for (let word = first; word <= last; word++)
    logits.row(word).forEach((value, column) => (mean[column]! += value / (last - first + 1)));
  return readHeads(WORD_HEADS, mean);
}

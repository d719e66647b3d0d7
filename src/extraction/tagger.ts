import { ENTITY_TYPES } from '../document/labels';
import type { Matrix } from '../runtime/tensor';
import type { Word } from '../text/segment';
import type { WordSpan } from '../text/words';
import { type ScoredMention, TAGS, WORD_HEADS } from './heads';
import { distribution, readHeads, type Readings, softmax } from './probabilities';

/** Chosen on the dev notes. Unweighted, the tagger cuts phrases short and passes over events in real notes. */
const INSIDE_WEIGHT = 2;
const OUTSIDE_WEIGHT = 0.6;
/** Words that never open or close an entity. */
const FILLER = /^(?:the|an?|of|in|on|to|and|or|with|for|at|by|his|her|not|could|['’]s|[^\p{L}\p{N})+%]+)$/iu;

const beginTag = (type: number) => 1 + 2 * type;
const insideTag = (type: number) => 2 + 2 * type;

/**
 * Spans from word logits. Boundaries are decided first, with the types summed out, so that a span is not lost or split
 * because two types share its probability. Spans never overlap and always end at word edges.
 */
export function tagMentions(logits: Matrix, words: readonly Word[]): ScoredMention[] {
  const rows = words.map((_, word) => softmax(logits.row(word).subarray(0, TAGS.length)));
  return likeliestSpans(rows, words)
    .flatMap((span) => trimmed(span, words) ?? [])
    .map((span) => {
      const own = rows.slice(span.first, span.last + 1);
      const shares = ENTITY_TYPES.map(
        (_, type) => own.reduce((sum, row) => sum + row[beginTag(type)]! + row[insideTag(type)]!, 0) / own.length,
      );
      const confidence = Math.max(...shares);
      return {
        ...span,
        type: ENTITY_TYPES[shares.indexOf(confidence)]!,
        confidence,
        types: distribution(ENTITY_TYPES, shares),
      };
    });
}

interface Path {
  score: number;
  /** Its spans, latest first. */
  spans: { span: WordSpan; earlier: Path['spans'] } | null;
}

/** Viterbi search with two states, outside and within a span. No span runs into a new line. */
function likeliestSpans(rows: number[][], words: readonly Word[]): WordSpan[] {
  const better = (a: Path, b: Path) => (b.score > a.score ? b : a);
  let outside: Path = { score: 0, spans: null };
  let within: Path = { score: -Infinity, spans: null };
  rows.forEach((row, word) => {
    const logSum = (tagOf: (type: number) => number) =>
      Math.log(ENTITY_TYPES.reduce((sum, _, type) => sum + row[tagOf(type)]!, 0));
    const best = better(outside, within);
    const begun = {
      score: best.score + logSum(beginTag),
      spans: { span: { first: word, last: word }, earlier: best.spans },
    };
    const open = words[word]!.startsLine ? null : within.spans;
    const continued = open && {
      score: within.score + logSum(insideTag) + Math.log(INSIDE_WEIGHT),
      spans: { ...open, span: { first: open.span.first, last: word } },
    };
    within = continued ? better(begun, continued) : begun;
    outside = { score: best.score + Math.log(OUTSIDE_WEIGHT * row[0]!), spans: best.spans };
  });
  const spans: WordSpan[] = [];
  for (let link = better(outside, within).spans; link; link = link.earlier) spans.push(link.span);
  return spans.reverse();
}

/** "Not eating", "a fib" and "hepatitis A" keep their small word. */
function trimmed({ first, last }: WordSpan, words: readonly Word[]): WordSpan | null {
  const isFiller = (index: number, kept: RegExp) =>
    FILLER.test(words[index]!.text) && !(first < last && kept.test(words[index]!.text));
  const closesOuterBracket = () =>
    words[last]!.text === ')' && !words.slice(first, last).some(({ text }) => text === '(');
  while (first <= last && (isFiller(last, /^(?:a|in|on|or)$/i) || closesOuterBracket())) last--;
  while (first <= last && isFiller(first, /^(?:a|not|could|in|on)$/i)) first++;
  return first <= last ? { first, last } : null;
}

/** The word classifiers' answers for a span, from the mean of its words' logits. */
export function readSpan(logits: Matrix, { first, last }: WordSpan): Readings<typeof WORD_HEADS> {
  const mean = new Float32Array(logits.width);
  for (let word = first; word <= last; word++)
    logits.row(word).forEach((value, column) => (mean[column]! += value / (last - first + 1)));
  return readHeads(WORD_HEADS, mean);
}

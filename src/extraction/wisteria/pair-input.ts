import type { Word } from '../../text/segment';
import type { WordSpan } from '../../text/words';

/** A pair's window is two runs of this many words. The graph is exported with the same length. */
export const RUN_WORDS = 64;
export const LARGEST_K = 2 * RUN_WORDS;

export interface PairInput {
  /** The first word of each run. The runs adjoin when the entities are close. */
  runs: [number, number];
  sentenceGap: number;
}

/** One window centred on the pair, or one run around each entity when they are too far apart for that. */
export function pairInput(words: readonly Word[], e1: WordSpan, e2: WordSpan): PairInput {
  const [early, late] = e1.first <= e2.first ? [e1, e2] : [e2, e1];
  const startAround = (first: number, last: number, length: number) =>
    Math.max(0, Math.min(Math.floor((first + last + 1 - length) / 2), words.length - length));
  const joint = startAround(early.first, late.last, 2 * RUN_WORDS);
  const apart = [early, late].map(({ first, last }) => startAround(first, last, RUN_WORDS)) as [number, number];
  return {
    runs: apart[1] - apart[0] > RUN_WORDS ? apart : [joint, joint + RUN_WORDS],
    sentenceGap: words[e2.first]!.sentence - words[e1.first]!.sentence,
  };
}

/** The index of the word in each slot of the window. Slots past the end of a short note are left out. */
export function windowWords({ runs }: PairInput, wordCount: number): number[] {
  return runs
    .flatMap((start) => Array.from({ length: RUN_WORDS }, (_, offset) => start + offset))
    .filter((index) => index < wordCount);
}

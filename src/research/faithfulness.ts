/** Does the answer depend on the words that the pair query kept? */
import { least, mean, randomLcg, range } from 'd3';
import { likeliest } from '../extraction/probabilities';
import type { WordSpan } from '../text/words';
import { distanceFrom, type Examiner, type MaskPlace, type Question, spansOf, windowOf } from './examiner';

/** The predicted label's probability with the top words removed, with only them kept, and with others removed. */
export interface Masked {
  removed: number;
  kept: number;
  random: number;
}

export interface Faithfulness {
  label: string;
  probability: number;
  /** The top K without the entities' own words, which are never masked. */
  words: string[];
  /** The mean distance from the nearer entity, in words. */
  distances: { top: number; random: number };
  input: Masked;
  /** Missing if the pack cannot mask there. */
  head?: Masked;
}

/** A drawn word may lie this much nearer or further than the best match, so that draws differ. */
const DISTANCE_SLACK = 2;

/** For each top word, another one about as far from the entities. */
export function drawAlike(
  top: readonly number[],
  others: readonly number[],
  spans: readonly WordSpan[],
  random: () => number,
): number[] {
  const left = new Set(others);
  return top.flatMap((word) => {
    const drawn = least(
      left,
      (other) => Math.abs(distanceFrom(spans, other) - distanceFrom(spans, word)) + DISTANCE_SLACK * random(),
    );
    return drawn !== undefined && left.delete(drawn) ? drawn : [];
  });
}

/** Masks in the question are left out: the test is of the note as it is. */
export async function testFaithfulness(
  examiner: Examiner,
  { text, pair, k = examiner.pack.manifest.k }: Question,
  draws: number,
): Promise<Faithfulness> {
  const note = await examiner.segmented(text);
  const spans = spansOf(note.words, pair);
  const window = windowOf(note.words, spans);
  const { readings, kept } = await examiner.run(note, spans, k);
  const label = likeliest(readings[0]!.relation);
  const isContext = (word: number | undefined): word is number => word !== undefined && distanceFrom(spans, word) > 0;
  const top = Array.from(kept.row(2), (slot) => window[slot]).filter(isContext);
  const others = window.filter((word) => isContext(word) && !top.includes(word));
  const random = randomLcg(spans[0].first * 1009 + spans[1].first + 1);
  const drawn = range(draws).map(() => drawAlike(top, others, spans, random));
  const allButTop = range(note.words.length).filter((word) => isContext(word) && !top.includes(word));
  const at = async (place: MaskPlace): Promise<Masked> => {
    const without = async (masked: number[]) =>
      (await examiner.run(note, spans, k, new Set(masked), place)).readings[0]!.relation[label]!;
    const afterDraws: number[] = [];
    for (const words of drawn) afterDraws.push(await without(words));
    return { removed: await without(top), kept: await without(allButTop), random: mean(afterDraws)! };
  };
  const meanDistance = (words: number[]) => mean(words, (word) => distanceFrom(spans, word)) ?? NaN;
  return {
    label,
    probability: readings[0]!.relation[label]!,
    words: top.map((word) => note.words[word]!.text),
    distances: { top: meanDistance(top), random: meanDistance(drawn.flat()) },
    input: await at('input'),
    head: (await examiner.pack.inspection()) ? await at('head') : undefined,
  };
}

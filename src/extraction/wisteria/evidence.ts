import type { Relation } from '../../document/labels';
import type { Distribution } from '../../document/types';
import type { Graph } from '../../runtime/tensor';
import { type TextSpan, type Token, wordsCovering } from '../../text/words';
import type { EncodedNote } from '../encode';
import { partsOfSpeech, type PartOfSpeech } from '../parts-of-speech';
import { runPairs } from './classify';
import { windowWords } from './pair-input';

export type Query = 'e1' | 'e2' | 'pair';

/** What the classifier saw and did for one pair. Every number is an output of its graph. */
export interface Evidence {
  probabilities: Distribution<Relation>;
  /** The window. `afterGap` marks where its second run begins when words were left out before it. */
  words: (Token & { pos: PartOfSpeech; afterGap: boolean })[];
  /** One weight per word, averaged over the heads, before the top-K cut. */
  attention: Record<Query, number[]>;
  /** Indices into `words`, heaviest first. */
  topK: Record<Query, number[]>;
}

export async function explainPair(
  graph: Graph,
  note: EncodedNote,
  e1: TextSpan,
  e2: TextSpan,
  k: number,
): Promise<Evidence> {
  const [first, second] = [wordsCovering(note.words, e1), wordsCovering(note.words, e2)];
  if (!first || !second) throw new Error('Both entities must cover a word.');
  const { inputs, readings, attention, kept } = await runPairs(graph, note, [[first, second]], k);
  const indices = windowWords(inputs[0]!, note.words.length);
  const tags = partsOfSpeech(note.text, note.words, indices);
  const byQuery = (rows: (row: number) => number[]) => ({ e1: rows(0), e2: rows(1), pair: rows(2) });
  return {
    probabilities: readings[0]!.relation,
    words: indices.map((index, slot) => {
      const { text, start, end } = note.words[index]!;
      return { text, start, end, pos: tags[slot]!, afterGap: slot > 0 && index !== indices[slot - 1]! + 1 };
    }),
    attention: byQuery((row) => Array.from(attention.row(row).subarray(0, indices.length))),
    topK: byQuery((row) => Array.from(kept.row(row)).filter((slot) => slot < indices.length)),
  };
}

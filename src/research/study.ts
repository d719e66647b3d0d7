/** What the corpus view needs of one note: its syntax, and WISTERIA's reading of its pairs at each K. */
import { range } from 'd3';
import type { Distribution } from '../document/types';
import { type LearnableScheme, schemeOfPack } from '../extraction/pack-labels';
import { likeliest } from '../extraction/probabilities';
import { pairModelOf, PAIRS_PER_RUN, runPairs, type SpanPair } from '../extraction/wisteria/classify';
import { windowWords } from '../extraction/wisteria/pair-input';
import type { Syntax } from '../syntax/labels';
import { byQuery, type Query } from './evidence';
import { type Examiner, spansOf, type TextPair } from './examiner';

export const SWEPT_KS = [1, 2, 4, 8, 16, 32, 128];

export interface StudiedWord extends Syntax {
  text: string;
}

export interface StudiedPair {
  spans: SpanPair;
  probabilities: Distribution<string>;
  /** The answer at each of `SWEPT_KS`. */
  answers: string[];
  /** Indices into the note's words. */
  window: Uint32Array;
  topK: Record<Query, number[]>;
}

export async function studyNote(
  examiner: Examiner,
  text: string,
  pairs: readonly TextPair[],
): Promise<{ words: StudiedWord[]; pairs: StudiedPair[]; scheme: LearnableScheme }> {
  const note = await examiner.segmented(text);
  const all = pairs.map((pair) => spansOf(note.words, pair));
  const encoded = await examiner.encode(note, all);
  const head = await pairModelOf(examiner.pack);
  const studied: StudiedPair[] = [];
  for (const first of range(0, all.length, PAIRS_PER_RUN)) {
    const batch = all.slice(first, first + PAIRS_PER_RUN);
    const { inputs, readings, kept } = await runPairs(head, encoded, batch, examiner.pack.manifest.k);
    const swept: (typeof readings)[] = [];
    for (const k of SWEPT_KS)
      swept.push(k === examiner.pack.manifest.k ? readings : (await runPairs(head, encoded, batch, k)).readings);
    batch.forEach((spans, index) => {
      const window = Uint32Array.from(windowWords(inputs[index]!, note.words.length));
      studied.push({
        spans,
        window,
        probabilities: readings[index]!.relation,
        answers: swept.map((atK) => likeliest(atK[index]!.relation)),
        topK: byQuery((row) => Array.from(kept.row(3 * index + row)).flatMap((slot) => window[slot] ?? [])),
      });
    });
  }
  const analysed = await examiner.parse(note.words, range(note.words.length));
  return {
    words: note.words.map((word, index) => ({ text: word.text, ...analysed.get(index)! })),
    pairs: studied,
    scheme: schemeOfPack(examiner.pack.manifest),
  };
}

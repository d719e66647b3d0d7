import { mean, range } from 'd3';
import type { Distribution } from '../document/types';
import { likeliest } from '../extraction/probabilities';
import type { runPairs, SpanPair } from '../extraction/wisteria/classify';
import { windowWords } from '../extraction/wisteria/pair-input';
import { Matrix } from '../runtime/tensor';
import type { Syntax } from '../syntax/labels';
import { pathBetween } from '../syntax/tree';
import type { Word } from '../text/segment';
import type { Token, WordSpan } from '../text/words';
import type { MaskPlace } from './examiner';

const QUERIES = ['e1', 'e2', 'pair'] as const;
export type Query = (typeof QUERIES)[number];
export const SCORERS = ['biaffine', 'fusion', 'context'] as const;

export interface EvidenceWord extends Token, Syntax {
  /** Whether it is in the model's window. The others complete a sentence's tree, and have no weight. */
  seen: boolean;
  /** Words were left out before it. */
  afterGap: boolean;
  role?: 'e1' | 'e2';
  masked?: true;
}

/** What the classifier saw and did for one pair. Every weight is an output of its graph. */
export interface Evidence {
  probabilities: Distribution<string>;
  words: EvidenceWord[];
  /** One weight per word, averaged over the heads, before the top-K cut. */
  attention: Record<Query, number[]>;
  /** Indices into `words`, heaviest first. */
  topK: Record<Query, number[]>;
  /** The dependency path from the first entity to the second. Empty across sentences. */
  path: number[];
  /** Each attention head's own rows, if the pack gives them. */
  heads?: Record<Query, number[]>[];
  /** How far each scoring head lifts the likeliest label's logit above the mean. They add up to the whole lift. */
  scorers?: Record<(typeof SCORERS)[number], number>;
}

export function byQuery<T>(of: (row: number) => T): Record<Query, T> {
  return { e1: of(0), e2: of(1), pair: of(2) };
}

interface Parts {
  words: readonly Word[];
  spans: SpanPair;
  run: Awaited<ReturnType<typeof runPairs>>;
  analysed: ReadonlyMap<number, Syntax>;
  hidden: ReadonlySet<number>;
  maskAt: MaskPlace;
}

export function evidenceOf({ words, spans, run, analysed, hidden, maskAt }: Parts): Evidence {
  const window = windowWords(run.inputs[0]!, words.length);
  const [slots, shown] = [new Map(window.map((word, slot) => [word, slot])), [...analysed.keys()]];
  const places = new Map(shown.map((word, place) => [word, place]));
  const covers = ({ first, last }: WordSpan, word: number) => first <= word && word <= last;
  const listed = shown.map((word, place): EvidenceWord => {
    const [{ text, start, end }, syntax] = [words[word]!, analysed.get(word)!];
    return {
      text,
      start,
      end,
      ...syntax,
      head: places.get(syntax.head) ?? -1,
      seen: slots.has(word),
      afterGap: place > 0 && slots.has(word) && slots.get(word)! > 0 && !slots.has(word - 1),
      role: covers(spans[0], word) ? 'e1' : covers(spans[1], word) ? 'e2' : undefined,
      masked: hidden.has(word) || undefined,
    };
  });
  const rowOf = (weights: Float32Array) => shown.map((word) => weights[slots.get(word) ?? -1] ?? 0);
  const isKept = (word: number | undefined) => word !== undefined && !(maskAt === 'head' && hidden.has(word));
  // The word of a span that hangs on no other word of it.
  const [from, to] = spans.map((span) =>
    shown.findLastIndex((word) => covers(span, word) && !covers(span, analysed.get(word)!.head)),
  );
  const probabilities = run.readings[0]!.relation;
  const evidence: Evidence = {
    probabilities,
    words: listed,
    attention: byQuery((row) => rowOf(run.attention.row(row))),
    topK: byQuery((row) =>
      Array.from(run.kept.row(row), (slot) => window[slot])
        .filter(isKept)
        .map((word) => places.get(word!)!),
    ),
    path: pathBetween(
      listed.map(({ head }) => head),
      from!,
      to!,
    ),
  };
  if (!run.output.scorers) return evidence;
  const [byHead, logits] = [Matrix.of(run.output.head_attention), Matrix.of(run.output.scorers)];
  const labels = Object.keys(probabilities);
  const lift = (scorer: number) =>
    logits.row(scorer)[labels.indexOf(likeliest(probabilities))]! -
    mean(logits.row(scorer).subarray(0, labels.length))!;
  return {
    ...evidence,
    heads: range(byHead.height / QUERIES.length).map((head) =>
      byQuery((row) => rowOf(byHead.row(head * QUERIES.length + row))),
    ),
    scorers: { biaffine: lift(0), fusion: lift(1), context: lift(2) },
  };
}

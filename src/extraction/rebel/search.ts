import { softmax } from '../probabilities';
import { advance, type Choice, decoderToken, nextChoice, type Parse, START } from './grammar';

/** One step of a finished or unfinished output: what was being decided, how likely each option was, and the one taken. */
export interface Decision {
  expects: Parse['expects'];
  probabilities: number[];
  option: number;
}

export interface Hypothesis<Cache> {
  chunk: number;
  parse: Parse;
  cache: Cache;
  decisions: readonly Decision[];
  logProbability: number;
}

export interface Scores {
  markerLogits: Float32Array;
  wordLogits: Float32Array;
}

export interface Decoder<Cache> {
  wordCounts: number[];
  emptyCache: Cache;
  /** One step for each hypothesis. */
  step(hypotheses: readonly Hypothesis<Cache>[]): Promise<(Scores & { cache: Cache })[]>;
  /** Several steps for one hypothesis: one for each of `parses`, of which the first is its own. */
  follow(hypothesis: Hypothesis<Cache>, parses: readonly Parse[]): Promise<(Scores & { cache: Cache })[]>;
}

const hasEnded = ({ parse }: Hypothesis<unknown>) => parse.expects === 'nothing';

function startOf<Cache>({ emptyCache }: Decoder<Cache>, chunk: number): Hypothesis<Cache> {
  return { chunk, parse: START, cache: emptyCache, decisions: [], logProbability: 0 };
}

/** Greedy decoding that scores a run of guessed steps at once, and keeps them as far as it would have taken them. */
export async function searchWithDrafts<Cache>(
  decoder: Decoder<Cache>,
  draftOf: (hypothesis: Hypothesis<Cache>) => Parse[],
  onStep: (share: number) => void,
): Promise<Hypothesis<Cache>[]> {
  const outputs: Hypothesis<Cache>[] = [];
  for (const [chunk, wordCount] of decoder.wordCounts.entries()) {
    let hypothesis = startOf(decoder, chunk);
    while (!hasEnded(hypothesis)) {
      onStep((chunk + hypothesis.parse.headWord / wordCount) / decoder.wordCounts.length);
      const parses = draftOf(hypothesis);
      for (const [index, scores] of (await decoder.follow(hypothesis, parses)).entries()) {
        if (hasEnded(hypothesis) || String(decoderToken(hypothesis.parse)) !== String(decoderToken(parses[index]!)))
          break;
        hypothesis = extend(hypothesis, scores, wordCount, 1)[0]!;
      }
    }
    outputs.push(hypothesis);
  }
  return outputs;
}

/** Beam search over all chunks in step; one beam is greedy decoding. Returns each chunk's best output. */
export async function search<Cache>(
  decoder: Decoder<Cache>,
  beams: number,
  onStep: (share: number) => void,
): Promise<Hypothesis<Cache>[]> {
  let pools = decoder.wordCounts.map((_, chunk) => [startOf(decoder, chunk)]);
  for (;;) {
    const open = pools.flat().filter((hypothesis) => !hasEnded(hypothesis));
    if (open.length === 0) return pools.map((pool) => pool[0]!);
    onStep(Math.min(...open.map(({ parse, chunk }) => parse.headWord / decoder.wordCounts[chunk]!)));
    const scores = await decoder.step(open);
    const grown = open.flatMap((hypothesis, row) =>
      extend(hypothesis, scores[row]!, decoder.wordCounts[hypothesis.chunk]!, beams),
    );
    pools = pools.map((pool, chunk) =>
      [...pool.filter(hasEnded), ...grown.filter((hypothesis) => hypothesis.chunk === chunk)]
        .sort((a, b) => meanScore(b) - meanScore(a))
        .slice(0, beams),
    );
  }
}

/** Per step, so that an output is not preferred for naming fewer entities. */
function meanScore({ logProbability, decisions }: Hypothesis<unknown>): number {
  return logProbability / decisions.length;
}

function extend<Cache>(
  hypothesis: Hypothesis<Cache>,
  scores: Scores & { cache: Cache },
  wordCount: number,
  beams: number,
): Hypothesis<Cache>[] {
  const { parse, decisions, logProbability } = hypothesis;
  const choice = nextChoice(parse, wordCount);
  const probabilities = optionProbabilities(choice, scores);
  return [...probabilities.keys()]
    .sort((a, b) => probabilities[b]! - probabilities[a]!)
    .slice(0, beams)
    .map((option) => ({
      chunk: hypothesis.chunk,
      parse: advance(parse, choice, option),
      cache: scores.cache,
      decisions: [...decisions, { expects: parse.expects, probabilities, option }],
      logProbability: logProbability + Math.log(probabilities[option]!),
    }));
}

/** Only the options that the grammar allows get any probability, and theirs sums to one. */
export function optionProbabilities(choice: Choice, { markerLogits, wordLogits }: Scores): number[] {
  if (choice.kind === 'pick') return softmax(choice.markers.map((marker) => markerLogits[marker]!));
  let passed = 1;
  const stops = choice.words.map((word, index) => {
    const mustStop = !choice.mayPass && index === choice.words.length - 1;
    const stop = mustStop ? passed : passed / (1 + Math.exp(-wordLogits[word]!));
    passed -= stop;
    return stop;
  });
  return choice.mayPass ? [...stops, passed] : stops;
}

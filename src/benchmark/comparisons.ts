/** The pipeline against plainer ways to run the same weights on the same note. */
import { encodeNote } from '../extraction/encode';
import { encoderInput, encoderTensors } from '../extraction/encoder-input';
import { Extractor } from '../extraction/extractor';
import { candidatePairs } from '../extraction/pairs';
import { type Decoding, generate } from '../extraction/rebel/generate';
import { tagMentions } from '../extraction/tagger';
import { classifyPairs, pairModelOf, type SpanPair } from '../extraction/wisteria/classify';
import { pairInput, windowWords } from '../extraction/wisteria/pair-input';
import { Interpretation } from '../reasoning/interpretation';
import type { ModelPack } from '../runtime/pack';
import { Matrix } from '../runtime/tensor';
import type { Stopwatch } from './stopwatch';

export interface Row {
  name: string;
  ours: number;
  baseline: string;
  theirs: number;
}

const RUNS = 3;
const UNDATED = { admission: null, discharge: null };

/** The first `count` words of the text, repeated as often as it takes. */
export function wordsOf(text: string, count: number): string {
  const words = text.match(/\S+\s*/g)!;
  return Array.from({ length: count }, (_, index) => words[index % words.length]).join('');
}

export async function* comparisons(pack: ModelPack, watch: Stopwatch, source: string): AsyncGenerator<Row> {
  const [wisteria, rebel, classifier] = [
    await pack.model('wisteria'),
    await pack.model('rebel'),
    await pairModelOf(pack),
  ];
  const { k, models } = pack.manifest;
  const extractor = new Extractor(pack);
  // The trailing spaces keep the time grammar from remembering the text.
  const encoderPath = (count: number) => async (run: number) =>
    new Interpretation(
      await extractor.extract({ text: wordsOf(source, count) + ' '.repeat(run), ...UNDATED }, { engine: 'wisteria' }),
    );
  await encoderPath(400)(0);
  const short = await watch.time(2 * RUNS + 1, encoderPath(500));
  yield {
    name: 'The encoder path with placement, 500 words',
    ours: short.whole,
    baseline: 'its bare ONNX runs',
    theirs: short.inGraphs,
  };

  const text = wordsOf(source, 500);
  const { words, logits } = await encodeNote(text, wisteria);
  const mentions = tagMentions(logits, words);
  const pairs = candidatePairs(mentions).map(([a, b]): SpanPair => [mentions[a]!, mentions[b]!]);
  const pieces = words.map((word) => wisteria.subwords.ofWord(word.text));
  const shared = await watch.time(RUNS, async () =>
    classifyPairs(classifier, await encodeNote(text, wisteria), pairs, k),
  );
  const apart = await watch.time(1, async () => {
    for (const pair of pairs) {
      const seen = windowWords(pairInput(words, ...pair), words.length);
      const [own, ownPieces] = [seen.map((word) => words[word]!), seen.map((word) => pieces[word]!)];
      const window = encoderInput(
        own,
        ownPieces,
        { first: 0, last: seen.length - 1 },
        wisteria.subwords.opening,
        wisteria.subwords.closing,
      );
      const states = Matrix.of((await wisteria.encoder.run(encoderTensors(window))).states);
      const [first, second] = pair.map((span) => ({ first: seen.indexOf(span.first), last: seen.indexOf(span.last) }));
      await classifyPairs(classifier, { words: own, states }, [[first!, second!]], k);
    }
  });
  yield {
    name: `WISTERIA, ${pairs.length} pairs`,
    ours: shared.whole,
    baseline: 'one encoder pass per pair',
    theirs: apart.whole,
  };

  const generating = (decoding: Decoding) => async () => {
    for await (const found of generate(rebel, words, UNDATED, () => {}, decoding)) void found;
  };
  const drafted = await watch.time(RUNS, generating(models.rebel.takesDrafts ? { tagged: mentions } : {}));
  const single = await watch.time(RUNS, generating({ chunksPerBatch: 1 }));
  yield { name: 'REBEL, 500 words', ours: drafted.whole, baseline: 'greedy, chunk by chunk', theirs: single.whole };

  const [medium, long] = [await watch.time(RUNS, encoderPath(2000)), await watch.time(1, encoderPath(20_000))];
  yield {
    name: 'The encoder path with placement, 20,000 words',
    ours: long.whole,
    baseline: '2,000 words',
    theirs: medium.whole,
  };
}

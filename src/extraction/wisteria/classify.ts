import type { Distribution } from '../../document/types';
import type { Manifest } from '../../runtime/manifest';
import type { ModelPack } from '../../runtime/pack';
import { floats, type Graph, integers, Matrix, type Tensors } from '../../runtime/tensor';
import type { WordSpan } from '../../text/words';
import type { Checkpoint, EncodedNote } from '../encode';
import { PAIR_HEADS } from '../heads';
import { relationsOf, schemeOfPack } from '../pack-labels';
import { readHeads, type Readings } from '../probabilities';
import { pairInput, RUN_WORDS } from './pair-input';

export type SpanPair = readonly [WordSpan, WordSpan];
export type PairReading = Omit<Readings<typeof PAIR_HEADS>, 'relation'> & { relation: Distribution<string> };

/** A graph of the pair classifier, with its pack's labels. */
export interface PairModel extends Pick<Manifest, 'labelWeights' | 'temperature'> {
  graph: Graph;
  relations: string[];
}

export async function pairModelOf(pack: ModelPack, graph?: Graph): Promise<PairModel> {
  const { manifest } = pack;
  return {
    graph: graph ?? (await pack.model('wisteria')).head,
    relations: relationsOf(schemeOfPack(manifest)),
    labelWeights: manifest.labelWeights,
    temperature: manifest.temperature,
  };
}

export const PAIRS_PER_RUN = 48;

export async function classifyPairs(
  model: PairModel,
  note: Pick<EncodedNote, 'words' | 'states'>,
  pairs: readonly SpanPair[],
  k: number,
  checkpoint: Checkpoint = () => {},
): Promise<PairReading[]> {
  const readings: PairReading[] = [];
  for (let done = 0; done < pairs.length; done += PAIRS_PER_RUN) {
    checkpoint(done / pairs.length);
    readings.push(...(await runPairs(model, note, pairs.slice(done, done + PAIRS_PER_RUN), k)).readings);
  }
  return readings;
}

/** One run of the graph, over only the states that these pairs can see. `attention` and `kept` have three rows a pair. */
export async function runPairs(
  { graph, relations, labelWeights, temperature }: PairModel,
  { words, states }: Pick<EncodedNote, 'words' | 'states'>,
  pairs: readonly SpanPair[],
  k: number,
  more: Tensors = {},
) {
  const inputs = pairs.map(([e1, e2]) => pairInput(words, e1, e2));
  const spans = [...new Set(pairs.flat())];
  const from = Math.min(...inputs.map(({ runs }) => runs[0]), ...spans.map(({ first }) => first));
  const to = Math.min(
    words.length,
    Math.max(...inputs.map(({ runs }) => runs[1] + RUN_WORDS), ...spans.map(({ last }) => last + 1)),
  );
  const twoColumns = (values: number[]) => integers(values, [values.length / 2, 2]);
  const output = await graph.run({
    states: floats(states.rows(from, to), [to - from, states.width]),
    spans: twoColumns(spans.flatMap(({ first, last }) => [first - from, last - from])),
    pairs: twoColumns(pairs.flat().map((span) => spans.indexOf(span))),
    runs: twoColumns(inputs.flatMap(({ runs }) => runs.map((start) => start - from))),
    sentence_gaps: integers(inputs.map(({ sentenceGap }) => sentenceGap)),
    k: integers([Math.min(k, words.length, 2 * RUN_WORDS)], []),
    ...more,
  });
  const logits = Matrix.of(output.logits);
  return {
    inputs,
    output,
    readings: pairs.map((_, index): PairReading => {
      const row = logits.row(index).slice();
      relations.forEach(
        (label, column) => (row[column] = row[column]! / temperature + Math.log(labelWeights[label] ?? 1)),
      );
      return readHeads({ ...PAIR_HEADS, relation: relations }, row);
    }),
    attention: Matrix.of(output.attention),
    kept: Matrix.of(output.kept),
  };
}

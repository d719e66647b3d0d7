import type { Model } from '../../runtime/pack';
import { floats, integers, Matrix } from '../../runtime/tensor';
import { type EncoderInput, encoderTensors } from '../encoder-input';
import { decoderToken } from './grammar';
import type { Decoder } from './search';

/** The keys and values of the steps so far, one row each. Hypotheses share the rows that they have in common. */
export type Cache = readonly Float32Array[];

/** Encodes the chunks, and returns a decoder that takes one step for any hypotheses over them in a single run. */
export async function chunkDecoder({ encoder, head }: Model, chunks: readonly EncoderInput[]): Promise<Decoder<Cache>> {
  const encoded: Record<'states' | 'pointerKeys' | 'memory', Matrix>[] = [];
  for (const chunk of chunks) {
    const output = await encoder.run(encoderTensors(chunk));
    encoded.push({
      states: Matrix.of(output.states),
      pointerKeys: Matrix.of(output.pointer_keys),
      memory: Matrix.of(output.memory),
    });
  }
  const wordCounts = encoded.map(({ states }) => states.height);
  const words = Math.max(...wordCounts);
  const { states, pointerKeys, memory } = encoded[0]!;

  const chunkTensors = (rows: number[]) => ({
    rows: rows.join(),
    tensors: {
      pointer_keys: batchOf(
        rows.map((chunk) => [encoded[chunk]!.pointerKeys.data]),
        words,
        pointerKeys.width,
      ),
      memory: batchOf(
        rows.map((chunk) => [encoded[chunk]!.memory.data]),
        words,
        memory.width,
      ),
      padding: floats(
        Float32Array.from(
          rows.flatMap((chunk) => Array.from({ length: words }, (_, word) => Number(word >= wordCounts[chunk]!))),
        ),
        [rows.length, words],
      ),
    },
  });
  let constant: ReturnType<typeof chunkTensors> | undefined;

  return {
    wordCounts,
    emptyCache: [],
    async step(hypotheses) {
      const rows = hypotheses.map(({ chunk }) => chunk);
      if (constant?.rows !== rows.join()) constant = chunkTensors(rows);
      const tokens = hypotheses.map(({ parse }) => decoderToken(parse));
      const statesAt = (field: 1 | 2) =>
        batchOf(
          tokens.map((token, row) => [encoded[rows[row]!]!.states.row(token[field])]),
          1,
          states.width,
        );
      const output = await head.run({
        ...constant.tensors,
        markers: integers(
          tokens.map(([marker]) => marker),
          [rows.length, 1],
        ),
        word_states: statesAt(1),
        head_states: statesAt(2),
        distances: integers(
          tokens.flatMap(([, at]) => Array.from({ length: words }, (_, word) => word - at)),
          [rows.length, 1, words],
        ),
        cache: batchOf(
          hypotheses.map(({ cache }) => cache),
          hypotheses[0]!.cache.length,
          memory.width,
        ),
      });
      const [markerLogits, wordLogits, written] = [
        Matrix.of(output.marker_logits),
        Matrix.of(output.word_logits),
        Matrix.of(output.written),
      ];
      return hypotheses.map(({ cache }, row) => ({
        markerLogits: markerLogits.row(row),
        wordLogits: wordLogits.row(row),
        cache: [...cache, written.row(row)],
      }));
    },
  };
}

/** [items, height, width], with each item's parts laid end to end and the rest left zero. */
function batchOf(items: readonly (readonly Float32Array[])[], height: number, width: number) {
  const data = new Float32Array(items.length * height * width);
  items.forEach((parts, item) => {
    let offset = item * height * width;
    for (const part of parts) {
      data.set(part, offset);
      offset += part.length;
    }
  });
  return floats(data, [items.length, height, width]);
}

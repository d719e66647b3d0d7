import { type Part, rowOf, wholeOf } from '../../runtime/batching';
import type { Model } from '../../runtime/pack';
import { floats, integers, Matrix, type Tensor, type Tensors } from '../../runtime/tensor';
import { type EncoderInput, encoderTensors } from '../encoder-input';
import { decoderToken } from './grammar';
import type { Decoder } from './search';

/** The keys and values of the steps so far: those that the last step was given, and those that it wrote. */
export type Cache = readonly Part[];

/** Encodes the chunks, and returns a decoder that takes one step for any hypotheses over them in a single run. */
export async function chunkDecoder(
  { encoder, head }: Model,
  chunks: readonly EncoderInput[],
): Promise<Decoder<Cache> & { free(): void }> {
  const { batch, free } = head.batcher;
  const encoded: Tensors[] = [];
  for (const chunk of chunks) encoded.push(await encoder.run(encoderTensors(chunk)));
  const wordCounts = chunks.map(({ first, last }) => last - first + 1);
  const words = Math.max(...wordCounts);
  const widthOf = (name: string) => encoded[0]![name]!.dims[1]!;

  const chunkTensors = (rows: number[]): Tensors => {
    const padded = (name: string) =>
      batch(
        rows.map((chunk) => [wholeOf(encoded[chunk]![name]!)]),
        words,
        widthOf(name),
      );
    const padding = rows.flatMap((chunk) =>
      Array.from({ length: words }, (_, word) => Number(word >= wordCounts[chunk]!)),
    );
    return {
      pointer_keys: padded('pointer_keys'),
      memory: padded('memory'),
      padding: floats(Float32Array.from(padding), [rows.length, words]),
    };
  };
  let constant = { rows: '', tensors: {} as Tensors };
  let ofLastStep: Tensor[] = [];

  return {
    wordCounts,
    emptyCache: [],
    async step(hypotheses) {
      const rows = hypotheses.map(({ chunk }) => chunk);
      if (constant.rows !== rows.join()) {
        free(constant.tensors);
        constant = { rows: rows.join(), tensors: chunkTensors(rows) };
      }
      const tokens = hypotheses.map(({ parse }) => decoderToken(parse));
      const statesAt = (field: 1 | 2) =>
        batch(
          tokens.map((token, row) => [rowOf(encoded[rows[row]!]!.states!, token[field])]),
          1,
          widthOf('states'),
        );
      const inputs = {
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
        cache: batch(
          hypotheses.map(({ cache }) => cache),
          hypotheses[0]!.decisions.length,
          widthOf('memory'),
        ),
      };
      free(ofLastStep);
      ofLastStep = Object.values(inputs);
      const output = await head.run({ ...constant.tensors, ...inputs });
      ofLastStep.push(output.written!);
      const [markerLogits, wordLogits] = [Matrix.of(output.marker_logits), Matrix.of(output.word_logits)];
      return hypotheses.map((_, row) => ({
        markerLogits: markerLogits.row(row),
        wordLogits: wordLogits.row(row),
        cache: [rowOf(inputs.cache, row), rowOf(output.written!, row)],
      }));
    },
    free() {
      for (const tensors of [...encoded, constant.tensors, ofLastStep]) free(tensors);
    },
  };
}

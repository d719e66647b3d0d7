import { type Part, rowOf, wholeOf } from '../../runtime/batching';
import type { Model } from '../../runtime/pack';
import { floats, integers, Matrix, type Tensor, type Tensors } from '../../runtime/tensor';
import { type EncoderInput, encoderTensors } from '../encoder-input';
import { decoderToken, type Parse } from './grammar';
import type { Decoder, Hypothesis } from './search';

/** The keys and values of the steps so far: those that the last step was given, and those that it wrote. */
export type Cache = readonly Part[];

/** Encodes the chunks, and returns a decoder over them, each of whose calls is a single run. */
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

  /** Each hypothesis has as many parses as the others, and as many steps behind it. */
  const run = async (hypotheses: readonly Hypothesis<Cache>[], parses: readonly (readonly Parse[])[]) => {
    const rows = hypotheses.map(({ chunk }) => chunk);
    if (constant.rows !== rows.join()) {
      free(constant.tensors);
      constant = { rows: rows.join(), tensors: chunkTensors(rows) };
    }
    const tokens = parses.map((own) => own.map(decoderToken));
    const steps = tokens[0]!.length;
    const statesAt = (field: 1 | 2) =>
      batch(
        tokens.map((own, row) => own.map((token) => rowOf(encoded[rows[row]!]!.states!, token[field]))),
        steps,
        widthOf('states'),
      );
    const inputs = {
      markers: integers(
        tokens.flat().map(([marker]) => marker),
        [rows.length, steps],
      ),
      word_states: statesAt(1),
      head_states: statesAt(2),
      distances: integers(
        tokens.flat().flatMap(([, at]) => Array.from({ length: words }, (_, word) => word - at)),
        [rows.length, steps, words],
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
    return tokens.flatMap((own, row) =>
      own.map((_, step) => ({
        markerLogits: markerLogits.row(row * steps + step),
        wordLogits: wordLogits.row(row * steps + step),
        cache: [rowOf(inputs.cache, row), { ...rowOf(output.written!, row), length: (step + 1) * widthOf('memory') }],
      })),
    );
  };

  return {
    wordCounts,
    emptyCache: [],
    step: (hypotheses) =>
      run(
        hypotheses,
        hypotheses.map(({ parse }) => [parse]),
      ),
    follow: (hypothesis, parses) => run([hypothesis], [parses]),
    free() {
      for (const tensors of [...encoded, constant.tensors, ofLastStep]) free(tensors);
    },
  };
}

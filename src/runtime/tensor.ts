import type { Batcher } from './batching';

/** One that was left on the GPU has no `data` until `getData` fetches it. */
export type Tensor = { getData?(release: boolean): Promise<unknown> } & (
  | { type: 'float32'; data: Float32Array; dims: readonly number[] }
  | { type: 'int64'; data: BigInt64Array; dims: readonly number[] }
);

export type Tensors = Record<string, Tensor>;

/** A loaded ONNX graph. */
export interface Graph {
  batcher: Batcher;
  run(inputs: Tensors): Promise<Tensors>;
}

export function floats(data: Float32Array, dims: readonly number[]): Tensor {
  return { type: 'float32', data, dims };
}

export function integers(values: readonly number[], dims: readonly number[] = [values.length]): Tensor {
  return { type: 'int64', data: BigInt64Array.from(values, BigInt), dims };
}

/** [words, subwords]: 1 where the subword is part of the word. A negative owner is no word. */
export function membership(owners: readonly number[], wordCount: number): Tensor {
  const data = new Float32Array(wordCount * owners.length);
  owners.forEach((owner, subword) => {
    if (owner >= 0) data[owner * owners.length + subword] = 1;
  });
  return floats(data, [wordCount, owners.length]);
}

/** Rows of equal width over one buffer. */
export class Matrix {
  constructor(
    readonly data: Float32Array,
    readonly width: number,
  ) {}

  /** The tensor's last axis becomes the row. */
  static of(tensor: Tensor | undefined): Matrix {
    if (!tensor) throw new Error('The model did not return an expected output.');
    return new Matrix(
      tensor.type === 'float32' ? tensor.data : Float32Array.from(tensor.data, Number),
      tensor.dims.at(-1)!,
    );
  }

  static stack(parts: readonly Matrix[]): Matrix {
    const stacked = new Matrix(
      new Float32Array(parts.reduce((sum, part) => sum + part.data.length, 0)),
      parts[0]?.width ?? 1,
    );
    let offset = 0;
    for (const { data } of parts) {
      stacked.data.set(data, offset);
      offset += data.length;
    }
    return stacked;
  }

  get height(): number {
    return this.data.length / this.width;
  }

  row(index: number): Float32Array {
    return this.rows(index, index + 1);
  }

  rows(from: number, to: number): Float32Array {
    return this.data.subarray(from * this.width, to * this.width);
  }
}

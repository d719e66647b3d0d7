import { floats, type Tensor, type Tensors } from './tensor';

/** A run of values within a float tensor. */
export interface Part {
  tensor: Tensor;
  start: number;
  length: number;
}

/** Builds a graph's inputs from parts of earlier outputs, in the memory where the runtime left them. */
export interface Batcher {
  /** [items, height, width], with each item's parts laid end to end and the rest left zero. */
  batch(items: readonly (readonly Part[])[], height: number, width: number): Tensor;
  free(tensors: Tensors | readonly Tensor[]): void;
}

/** One index of a tensor's first axis. */
export function rowOf(tensor: Tensor, row: number): Part {
  const length = tensor.dims.slice(1).reduce((product, size) => product * size, 1);
  return { tensor, start: row * length, length };
}

export function wholeOf(tensor: Tensor): Part {
  return { tensor, start: 0, length: tensor.dims[0]! * rowOf(tensor, 0).length };
}

export function layOut(
  items: readonly (readonly Part[])[],
  size: number,
  copy: (part: Part, to: number) => void,
): void {
  items.forEach((parts, item) => {
    let offset = item * size;
    for (const part of parts.filter(({ length }) => length > 0)) {
      copy(part, offset);
      offset += part.length;
    }
  });
}

export const ON_CPU: Batcher = {
  batch(items, height, width) {
    const data = new Float32Array(items.length * height * width);
    layOut(items, height * width, ({ tensor, start, length }, to) =>
      data.set(tensor.data.subarray(start, start + length) as Float32Array, to),
    );
    return floats(data, [items.length, height, width]);
  },
  free() {},
};

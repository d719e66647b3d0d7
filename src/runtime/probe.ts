import { floats, type Graph, integers, Matrix, type Tensors } from './tensor';

type Described = Record<string, { type: 'float32' | 'int64'; dims: number[]; data: number[] }>;

/** A small input and the answer that PyTorch gave before quantisation. */
export interface Probe {
  inputs: Described;
  outputs: Described;
}

/** Int8 weights stay well within this; a broken GPU kernel does not. */
export const PROBE_TOLERANCE = 0.08;

/** The largest error of any output, relative to that output's size. NaN if the graph returned one. */
export async function probeError(graph: Graph, probe: Probe): Promise<number> {
  const inputs: Tensors = {};
  for (const [name, { type, dims, data }] of Object.entries(probe.inputs)) {
    inputs[name] = type === 'int64' ? integers(data, dims) : floats(Float32Array.from(data), dims);
  }
  const outputs = await graph.run(inputs);
  for (const output of Object.values(outputs)) await output.getData?.(true);
  const errors = Object.entries(probe.outputs).map(([name, { data: expected }]) => {
    const actual = Matrix.of(outputs[name]).data;
    const squares = (values: number[]) => values.reduce((sum, value) => sum + value * value, 0);
    return Math.sqrt(squares(expected.map((value, index) => value - actual[index]!)) / squares(expected));
  });
  return Math.max(...errors);
}

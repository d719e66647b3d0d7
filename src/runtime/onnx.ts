import type * as Ort from 'onnxruntime-web';
import { type Batcher, ON_CPU } from './batching';
import type { OpenGraph } from './pack';
import type { Tensors } from './tensor';

type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

/** Wraps each call into the runtime. */
export type Guard = <T>(call: () => Promise<T>) => Promise<T>;

/** More threads than this gain little on models of our size. */
export const MOST_THREADS = 4;

/**
 * Opens graphs on one runtime. Its calls are not safe to overlap, so they share a queue that survives a failure. With a
 * batcher for the GPU, the outputs that only other graphs read stay there.
 */
export function graphOpener(
  ort: Runtime,
  options: Ort.InferenceSession.SessionOptions,
  guard: Guard = (call) => call(),
  batcher: Batcher = ON_CPU,
): OpenGraph {
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn: Guard = (call) => {
    const result = queue.then(() => guard(call));
    queue = result.catch(() => {});
    return result;
  };
  return async (model, passedOn) => {
    const onGpu = batcher !== ON_CPU && {
      preferredOutputLocation: Object.fromEntries(passedOn.map((name) => [name, 'gpu-buffer' as const])),
    };
    const session = await inTurn(() =>
      ort.InferenceSession.create(model, { logSeverityLevel: 3, ...options, ...onGpu }),
    );
    return {
      batcher,
      run(inputs) {
        const feeds = Object.entries(inputs).map(
          ([name, tensor]) =>
            [
              name,
              tensor instanceof ort.Tensor ? tensor : new ort.Tensor(tensor.type, tensor.data, tensor.dims),
            ] as const,
        );
        return inTurn(() => session.run(Object.fromEntries(feeds))) as Promise<Tensors>;
      },
    };
  };
}

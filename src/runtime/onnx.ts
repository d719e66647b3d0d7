import type * as Ort from 'onnxruntime-web';
import type { OpenGraph } from './pack';
import type { Tensors } from './tensor';

type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

/** Wraps each call into the runtime. */
export type Guard = <T>(call: () => Promise<T>) => Promise<T>;

/** More threads than this gain little on models of our size. */
export const MOST_THREADS = 4;

/** Opens graphs on one runtime. Its calls are not safe to overlap, so they share a queue that survives a failure. */
export function graphOpener(
  ort: Runtime,
  provider: Ort.InferenceSession.ExecutionProviderConfig,
  guard: Guard = (call) => call(),
): OpenGraph {
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn: Guard = (call) => {
    const result = queue.then(() => guard(call));
    queue = result.catch(() => {});
    return result;
  };
  return async (model) => {
    const session = await inTurn(() =>
      ort.InferenceSession.create(model, { executionProviders: [provider], logSeverityLevel: 3 }),
    );
    return {
      run(inputs) {
        const feeds = Object.entries(inputs).map(
          ([name, { type, data, dims }]) => [name, new ort.Tensor(type, data, dims)] as const,
        );
        return inTurn(() => session.run(Object.fromEntries(feeds))) as Promise<Tensors>;
      },
    };
  };
}

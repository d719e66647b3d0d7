import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import * as ort from 'onnxruntime-web/webgpu';
import { graphOpener, type Guard } from '../onnx';
import type { OpenGraph } from '../pack';
import type { Backend } from './backend';
import { gpuBatcher } from './gpu-batching';

/** A lost device can leave a run hanging without any error. */
const LONGEST_RUN_MS = 120_000;

export async function start(): Promise<{ backend: Backend; openGraph: OpenGraph }> {
  if (!(await navigator.gpu?.requestAdapter())) throw new Error('There is no WebGPU adapter.');
  Object.assign(ort.env.wasm, { numThreads: 1, wasmPaths: { wasm, mjs } });

  const failure = new AbortController();
  const fail = (reason: string) => failure.abort(new Error(reason));
  // The runtime makes the device with its first session. Given one of ours, it cannot leave outputs on it.
  let device: GPUDevice | undefined;
  const watchDevice = async () => {
    device = await ort.env.webgpu.device;
    if (!device) throw new Error('The runtime did not start on WebGPU.');
    void device.lost.then(({ message }) => fail(`The GPU device was lost. ${message}`));
    device.addEventListener('uncapturederror', ({ error }) => fail(error.message));
  };

  const guard: Guard = async <T>(call: () => Promise<T>) => {
    failure.signal.throwIfAborted();
    const result = await new Promise<T>((resolve, reject) => {
      const onFailure = () => reject(failure.signal.reason as Error);
      const timer = setTimeout(() => fail('The GPU stopped answering.'), LONGEST_RUN_MS);
      failure.signal.addEventListener('abort', onFailure);
      call()
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          failure.signal.removeEventListener('abort', onFailure);
        });
    });
    if (!device) await watchDevice();
    return result;
  };
  return {
    backend: { name: 'webgpu' },
    openGraph: graphOpener(
      ort,
      { executionProviders: ['webgpu'] },
      guard,
      gpuBatcher(() => device!),
    ),
  };
}

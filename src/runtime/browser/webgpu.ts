import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import * as ort from 'onnxruntime-web/webgpu';
import { graphOpener } from '../onnx';
import type { OpenGraph } from '../pack';
import type { Backend } from './backend';

/** A lost device can leave a run hanging without any error. */
const LONGEST_RUN_MS = 120_000;

export async function start(): Promise<{ backend: Backend; openGraph: OpenGraph }> {
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('There is no WebGPU adapter.');
  const device = await adapter.requestDevice();
  Object.assign(ort.env.wasm, { numThreads: 1, wasmPaths: { wasm, mjs } });

  const failure = new AbortController();
  const fail = (reason: string) => failure.abort(new Error(reason));
  void device.lost.then(({ message }) => fail(`The GPU device was lost. ${message}`));
  device.addEventListener('uncapturederror', ({ error }) => fail(error.message));

  const openGraph = graphOpener(ort, { name: 'webgpu', device }, (call) => {
    failure.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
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
  });
  return { backend: { name: 'webgpu' }, openGraph };
}

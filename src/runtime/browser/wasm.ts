import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import * as ort from 'onnxruntime-web/wasm';
import { graphOpener, MOST_THREADS } from '../onnx';
import type { OpenGraph } from '../pack';
import type { Backend } from './backend';

const LONGEST_WITHOUT_PAUSE_MS = 40;

export function start(): { backend: Backend; openGraph: OpenGraph } {
  const threads = crossOriginIsolated ? Math.min(MOST_THREADS, navigator.hardwareConcurrency) : 1;
  Object.assign(ort.env.wasm, { numThreads: threads, wasmPaths: { wasm, mjs } });
  let pausedAt = performance.now();
  const openGraph = graphOpener(ort, { executionProviders: ['wasm'] }, async (call) => {
    // WASM runs never return to the event loop by themselves, and a cancel or a click has to get through.
    if (performance.now() - pausedAt > LONGEST_WITHOUT_PAUSE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = performance.now();
    }
    return call();
  });
  return { backend: { name: 'wasm', threads }, openGraph };
}

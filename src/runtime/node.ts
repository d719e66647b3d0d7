import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as wasm from 'onnxruntime-web';
import { graphOpener, MOST_THREADS } from './onnx';
import { ModelPack, type OpenGraph } from './pack';

/** Source and build both lie two folders below the package's root. */
export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SHIPPED_MODELS = fromRoot('dist/app/models');

let openGraph: OpenGraph | undefined;

/** The native runtime is faster, but its installer needs the internet, so users add it themselves. */
function nativeRuntime(): typeof wasm | undefined {
  if (process.env.CHARTLINE_RUNTIME === 'wasm') return undefined;
  try {
    return createRequire(import.meta.url)('onnxruntime-node') as typeof wasm;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}

function startRuntime(threads: number): OpenGraph {
  const native = nativeRuntime();
  if (native) return graphOpener(native, { executionProviders: ['cpu'], intraOpNumThreads: threads });
  wasm.env.wasm.numThreads = threads;
  return graphOpener(wasm, { executionProviders: ['wasm'] });
}

/** The first call settles the number of threads. */
export function openPackFolder(
  folder: string,
  threads = Number(process.env.CHARTLINE_THREADS) || Math.min(MOST_THREADS, availableParallelism()),
): Promise<ModelPack> {
  return ModelPack.open((name) => readFile(join(folder, name)), (openGraph ??= startRuntime(threads)));
}

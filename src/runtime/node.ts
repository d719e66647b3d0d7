import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as ort from 'onnxruntime-web';
import { graphOpener, MOST_THREADS } from './onnx';
import { ModelPack } from './pack';

ort.env.wasm.numThreads = Math.min(MOST_THREADS, availableParallelism());

export const openGraphInNode = graphOpener(ort, 'wasm');

export function openPackFolder(folder: string): Promise<ModelPack> {
  return ModelPack.open((name) => readFile(join(folder, name)), openGraphInNode);
}

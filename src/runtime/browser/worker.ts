import { expose } from 'comlink';
import type { Document, Note } from '../../document/types';
import { type ExtractOptions, Extractor, type Progress } from '../../extraction/extractor';
import type { TextSpan } from '../../text/words';
import { ModelPack, type ReadFile } from '../pack';
import type { Backend } from './backend';

export type RunSettings = Pick<ExtractOptions, 'engine' | 'beams'>;
export type RunEvent = { progress: Progress } | { document: Document };

let extractor: Extractor;
let running: AbortController | undefined;

function fetchFrom(folder: string): ReadFile {
  return async (name, onBytes) => {
    const response = await fetch(new URL(name, folder), { cache: 'no-cache' });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  };
}

/** A worker serves one back end for life, because a runtime that has failed cannot be started again. */
const api = {
  async start(name: Backend['name'], packUrl: string): Promise<Backend> {
    const runtime = await (name === 'webgpu' ? import('./webgpu') : import('./wasm'));
    const { backend, openGraph } = await runtime.start();
    extractor = new Extractor(await ModelPack.open(fetchFrom(packUrl), openGraph));
    return backend;
  },

  /** A new run stops the one before it. */
  extract(note: Note, settings: RunSettings, onEvent: (event: RunEvent) => void): Promise<Document> {
    api.cancel();
    running = new AbortController();
    return extractor.extract(note, {
      ...settings,
      signal: running.signal,
      onProgress: (progress) => onEvent({ progress }),
      onUpdate: (document) => onEvent({ document }),
    });
  },

  cancel: () => running?.abort(),
  explain: (text: string, e1: TextSpan, e2: TextSpan) => extractor.explain(text, e1, e2),
};

export type WorkerApi = typeof api;

expose(api);

import { expose } from 'comlink';
import type { Document, Note } from '../../document/types';
import { type ExtractOptions, Extractor, type Progress } from '../../extraction/extractor';
import { Examiner, type Question, type TextPair } from '../../research/examiner';
import { testFaithfulness } from '../../research/faithfulness';
import { studyNote } from '../../research/study';
import { ModelPack, type ReadFile } from '../pack';
import type { Backend } from './backend';

export type RunSettings = Pick<ExtractOptions, 'engine' | 'beams'>;
export type RunEvent = { progress: Progress } | { document: Document };

/** The shipped pack, or a folder's files. A pack without a parser borrows the shipped one. */
export interface PackSource {
  shippedUrl: string;
  files?: File[];
}

let extractor: Extractor;
let examiner: Examiner;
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

function readAmong(files: readonly File[]): ReadFile {
  return async (name) => {
    const file = files.find((given) => given.name === name);
    if (!file) throw new Error('it is not in the folder');
    return new Uint8Array(await file.arrayBuffer());
  };
}

/** A worker serves one back end for life, because a runtime that has failed cannot be started again. */
const api = {
  async start(name: Backend['name'], { shippedUrl, files }: PackSource) {
    const runtime = await (name === 'webgpu' ? import('./webgpu') : import('./wasm'));
    const { backend, openGraph } = await runtime.start();
    const shipped = await ModelPack.open(fetchFrom(shippedUrl), openGraph);
    const pack = files ? await ModelPack.open(readAmong(files), openGraph) : shipped;
    extractor = new Extractor(pack);
    examiner = new Examiner(pack, shipped);
    const { name: packName, k, faithfulness } = pack.manifest;
    return { backend, pack: packName, k, faithfulness };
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
  classify: (...given: Parameters<Examiner['classify']>) => examiner.classify(...given),
  evidence: (question: Question) => examiner.evidence(question),
  faithfulness: (question: Question, draws: number) => testFaithfulness(examiner, question, draws),
  study: (text: string, pairs: TextPair[]) => studyNote(examiner, text, pairs),
};

export type WorkerApi = typeof api;

expose(api);

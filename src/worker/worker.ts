import { expose } from 'comlink';
import type { Document, Note } from '../document/types';
import { type ExtractOptions, Extractor, type Progress } from '../extraction/extractor';
import { schemeOfPack } from '../extraction/pack-labels';
import { Examiner, type Question, type TextPair } from '../research/examiner';
import { testFaithfulness } from '../research/faithfulness';
import { studyNote } from '../research/study';
import { ModelPack, type ReadFile } from '../runtime/pack';
import { type Backend, startBackend } from '../runtime/browser/backend';
import { fetchFrom } from '../runtime/browser/download';

export type RunSettings = Pick<ExtractOptions, 'engine' | 'beams'>;
export type RunEvent = { progress: Progress } | { document: Document };

/** The shipped pack, or a folder's files. A pack without a parser borrows the shipped one. */
export interface PackSource {
  shippedUrl: string;
  files?: File[];
  /** Whether downloads may be cached. */
  keepsFiles: boolean;
}

let extractor: Extractor;
let examiner: Examiner;
let running: AbortController | undefined;

function readAmong(files: readonly File[]): ReadFile {
  return async (name) => {
    const file = files.find((given) => given.name === name);
    if (!file) throw new Error('it is not in the folder');
    return new Uint8Array(await file.arrayBuffer());
  };
}

/** A worker serves one back end for life, because a runtime that has failed cannot be started again. */
const api = {
  async start(name: Backend['name'], { shippedUrl, files, keepsFiles }: PackSource) {
    const { backend, openGraph } = await startBackend(name);
    const shipped = await ModelPack.open(fetchFrom(shippedUrl, keepsFiles), openGraph);
    const pack = files ? await ModelPack.open(readAmong(files), openGraph) : shipped;
    extractor = new Extractor(pack);
    examiner = new Examiner(pack, shipped);
    const { name: packName, k, faithfulness } = pack.manifest;
    return { backend, pack: packName, k, faithfulness, scheme: schemeOfPack(pack.manifest) };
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

  /** The browser frees the lock if this worker dies, which nothing else would tell the page. */
  holdLock: (name: string) =>
    new Promise<void>((held) => void navigator.locks.request(name, () => (held(), new Promise(() => {})))),
  cancel: () => running?.abort(),
  classify: (...given: Parameters<Examiner['classify']>) => examiner.classify(...given),
  evidence: (question: Question) => examiner.evidence(question),
  faithfulness: (question: Question, draws: number) => testFaithfulness(examiner, question, draws),
  study: (text: string, pairs: TextPair[]) => studyNote(examiner, text, pairs),
};

export type WorkerApi = typeof api;

expose(api);

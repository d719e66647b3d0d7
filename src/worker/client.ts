import { proxy, type Remote, wrap } from 'comlink';
import type { Document, Note } from '../document/types';
import { type Backend, preferredBackend } from '../runtime/browser/backend';
import type { PackSource, RunEvent, RunSettings, WorkerApi } from './worker';

const STOPPED = 'The models stopped unexpectedly. Your work is kept.';

interface Connection {
  name: Backend['name'];
  remote: Remote<WorkerApi>;
  started: Promise<void>;
  /** Rejects when the worker crashes or is given up, since its calls would otherwise wait for ever. */
  ended: Promise<never>;
  end(reason: Error): void;
}

export type BackendStatus = Awaited<ReturnType<WorkerApi['start']>> & {
  /** Why WebGPU was given up, if it was. */
  gpuFailure: string | null;
};

/** The page's handle on the models. Work that fails on WebGPU is done again in a new worker on WASM. */
export class ModelClient {
  private connection: Connection | undefined;
  private gpuFailure: string | null = null;
  private readonly wanted: Promise<Backend['name']>;

  constructor(
    private readonly source: PackSource,
    private readonly onBackend: (status: BackendStatus) => void,
    forced?: Backend['name'],
  ) {
    this.wanted = forced ? Promise.resolve(forced) : preferredBackend();
  }

  /** After `signal` aborts, no more events are delivered. */
  extract(
    note: Note,
    settings: RunSettings,
    signal: AbortSignal,
    onEvent: (event: RunEvent) => void,
  ): Promise<Document> {
    return this.call(async (remote) => {
      signal.throwIfAborted();
      const cancel = () => void remote.cancel();
      let open = true;
      signal.addEventListener('abort', cancel);
      try {
        // Events travel on a port of their own, so one may arrive after the result.
        return await remote.extract(
          note,
          settings,
          proxy((event: RunEvent) => void (open && !signal.aborted && onEvent(event))),
        );
      } finally {
        open = false;
        signal.removeEventListener('abort', cancel);
      }
    });
  }

  /** Ends the worker, which is the one sure way to free its memory. */
  close(): void {
    this.connection?.end(new DOMException('The model pack was closed.', 'AbortError'));
    this.connection = undefined;
  }

  async call<T>(work: (remote: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    const wanted = await this.wanted;
    const connection = (this.connection ??= this.connect(this.gpuFailure === null ? wanted : 'wasm'));
    try {
      return await Promise.race([connection.ended, connection.started.then(() => work(connection.remote))]);
    } catch (caught) {
      const error = caught instanceof Error ? caught : new Error(String(caught));
      if (error.name === 'AbortError') throw error;
      connection.end(error);
      await connection.ended.catch(() => {});
      if (connection.name === 'wasm' || error.name === 'PackError') throw error;
      this.gpuFailure ??= error.message;
      return this.call(work);
    }
  }

  private connect(name: Backend['name']): Connection {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const remote = wrap<WorkerApi>(worker);
    let end!: Connection['end'];
    const ended = new Promise<never>((_, reject) => (end = reject));
    ended.catch(() => {
      worker.terminate();
      if (this.connection?.remote === remote) this.connection = undefined;
    });
    worker.addEventListener('error', (event) => end(new Error(`${STOPPED} ${event.message ?? ''}`)));
    if ('locks' in navigator) {
      const lock = crypto.randomUUID();
      void remote.holdLock(lock).then(() => navigator.locks.request(lock, () => end(new Error(STOPPED))));
    }
    const started = remote
      .start(name, this.source)
      .then((status) => this.onBackend({ ...status, gpuFailure: this.gpuFailure }));
    return { name, remote, started, ended, end };
  }
}

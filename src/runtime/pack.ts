import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Engine } from '../document/labels';
import { Subwords } from '../text/subwords';
import { type Manifest, PackError, readManifest } from './manifest';
import { type Probe, PROBE_TOLERANCE, probeError } from './probe';
import type { Graph } from './tensor';

/** Reads a file of the pack, calling `onBytes` with the size of each part as it arrives. */
export type ReadFile = (name: string, onBytes: (count: number) => void, sha256?: string) => Promise<Uint8Array>;
/** `passedOn` names the outputs that only other graphs read. */
export type OpenGraph = (model: Uint8Array, passedOn: string[]) => Promise<Graph>;

/** Both engines are a tokenizer, an encoder and a head: WISTERIA's pair classifier, or REBEL's decoder. */
export interface Model {
  subwords: Subwords;
  encoder: Graph;
  head: Graph;
}

export interface SyntaxModel {
  subwords: Subwords;
  graph: Graph;
}

const GRAPH_NAMES = { wisteria: ['encoder', 'pairs'], rebel: ['rebel-encoder', 'rebel-decoder'] } as const;

const PASSED_ON: Record<string, string[]> = {
  'rebel-encoder': ['states', 'pointer_keys', 'memory'],
  'rebel-decoder': ['written'],
};

export function filesOf(engine: Engine): string[] {
  return [`${engine}.tokenizer.json`, ...GRAPH_NAMES[engine].flatMap((name) => [`${name}.onnx`, `${name}.probe.json`])];
}

/** A page on plain HTTP lacks the browser's own, much faster, digest. */
export async function checksumOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle?.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return bytesToHex(digest ? new Uint8Array(digest) : sha256(bytes));
}

type OnBytes = (count: number) => void;

/** A folder of models. Each is loaded when first needed, with its hashes and known answers checked. */
export class ModelPack {
  private readonly loaded = new Map<string, Promise<unknown>>();

  private constructor(
    readonly manifest: Manifest,
    private readonly readFile: ReadFile,
    private readonly openGraph: OpenGraph,
  ) {}

  static async open(readFile: ReadFile, openGraph: OpenGraph): Promise<ModelPack> {
    return new ModelPack(readManifest(await read(readFile, 'manifest.json', () => {})), readFile, openGraph);
  }

  model(engine: Engine, onProgress: (share: number) => void = () => {}): Promise<Model> {
    return this.once(engine, async () => {
      const [encoder, head] = GRAPH_NAMES[engine];
      const total = filesOf(engine).reduce((sum, name) => sum + (this.manifest.files[name]?.bytes ?? 0), 0);
      let arrived = 0;
      const onBytes: OnBytes = (count) => onProgress(Math.min(1, (arrived += count) / total));
      return {
        subwords: await this.subwords(engine, onBytes),
        encoder: await this.graph(encoder, onBytes),
        head: await this.graph(head, onBytes),
      };
    });
  }

  /** Null if the pack has no parser. */
  async syntax(): Promise<SyntaxModel | null> {
    if (!this.manifest.models.syntax) return null;
    return this.once('syntax', async () => ({
      subwords: await this.subwords('syntax'),
      graph: await this.graph('syntax'),
    }));
  }

  /** The pair classifier with its heads laid open. Null if the pack lacks it. */
  async inspection(): Promise<Graph | null> {
    return 'inspection.onnx' in this.manifest.files ? this.once('inspection', () => this.graph('inspection')) : null;
  }

  /** A load that failed is tried again on the next call. */
  private once<T>(name: string, load: () => Promise<T>): Promise<T> {
    if (!this.loaded.has(name)) {
      const loading = load();
      this.loaded.set(name, loading);
      loading.catch(() => this.loaded.delete(name));
    }
    return this.loaded.get(name) as Promise<T>;
  }

  private async subwords(model: Engine | 'syntax', onBytes?: OnBytes): Promise<Subwords> {
    return new Subwords(
      await this.json(`${model}.tokenizer.json`, onBytes),
      this.manifest.models[model]!.specialTokens,
    );
  }

  private async graph(name: string, onBytes?: OnBytes): Promise<Graph> {
    const opened = await this.openGraph(await this.verified(`${name}.onnx`, onBytes), PASSED_ON[name] ?? []);
    const error = await probeError(opened, (await this.json(`${name}.probe.json`, onBytes)) as Probe);
    if (!(error <= PROBE_TOLERANCE))
      throw new Error(`${name}.onnx gave a wrong answer to its start-up check (relative error ${error.toFixed(2)}).`);
    return opened;
  }

  private async json(name: string, onBytes?: OnBytes): Promise<object> {
    return JSON.parse(new TextDecoder().decode(await this.verified(name, onBytes))) as object;
  }

  private async verified(name: string, onBytes: OnBytes = () => {}): Promise<Uint8Array> {
    const expected = this.manifest.files[name]?.sha256;
    const bytes = await read(this.readFile, name, onBytes, expected);
    if ((await checksumOf(bytes)) !== expected) {
      throw new PackError(
        `The model file ${name} is damaged: it does not match the checksum in manifest.json. Restore the models folder and try again.`,
      );
    }
    return bytes;
  }
}

async function read(readFile: ReadFile, ...[name, onBytes, checksum]: Parameters<ReadFile>): Promise<Uint8Array> {
  try {
    return await readFile(name, onBytes, checksum);
  } catch (cause) {
    throw new PackError(`The model file ${name} is missing or could not be read (${(cause as Error).message}).`, {
      cause,
    });
  }
}

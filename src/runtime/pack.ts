import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Engine } from '../document/labels';
import { Subwords } from '../text/subwords';
import { type Manifest, PackError, readManifest } from './manifest';
import { type Probe, PROBE_TOLERANCE, probeError } from './probe';
import type { Graph } from './tensor';

/** Reads a file of the pack, calling `onBytes` with the size of each part as it arrives. */
export type ReadFile = (name: string, onBytes: (count: number) => void) => Promise<Uint8Array>;
export type OpenGraph = (model: Uint8Array) => Promise<Graph>;

/** Both engines are a tokenizer, an encoder and a head: WISTERIA's pair classifier, or REBEL's decoder. */
export interface Model {
  subwords: Subwords;
  encoder: Graph;
  head: Graph;
}

const GRAPH_NAMES = { wisteria: ['encoder', 'pairs'], rebel: ['rebel-encoder', 'rebel-decoder'] } as const;

/** A folder of models. Each is loaded when first needed, with its hashes and known answers checked. */
export class ModelPack {
  private readonly models = new Map<Engine, Promise<Model>>();

  private constructor(
    readonly manifest: Manifest,
    private readonly readFile: ReadFile,
    private readonly openGraph: OpenGraph,
  ) {}

  static async open(readFile: ReadFile, openGraph: OpenGraph): Promise<ModelPack> {
    return new ModelPack(readManifest(await read(readFile, 'manifest.json', () => {})), readFile, openGraph);
  }

  /** A load that failed is tried again on the next call. */
  model(engine: Engine, onProgress: (share: number) => void = () => {}): Promise<Model> {
    let model = this.models.get(engine);
    if (!model) {
      model = this.load(engine, onProgress);
      this.models.set(engine, model);
      model.catch(() => this.models.delete(engine));
    }
    return model;
  }

  private async load(engine: Engine, onProgress: (share: number) => void): Promise<Model> {
    const [encoderName, headName] = GRAPH_NAMES[engine];
    const tokenizerName = `${engine}.tokenizer.json`;
    const names = [tokenizerName, ...GRAPH_NAMES[engine].flatMap((name) => [`${name}.onnx`, `${name}.probe.json`])];
    const total = names.reduce((sum, name) => sum + (this.manifest.files[name]?.bytes ?? 0), 0);
    let arrived = 0;
    const file = (name: string) => this.verified(name, (count) => onProgress(Math.min(1, (arrived += count) / total)));
    const json = async (name: string) => JSON.parse(new TextDecoder().decode(await file(name))) as object;
    const graph = async (name: string) => {
      const opened = await this.openGraph(await file(`${name}.onnx`));
      const error = await probeError(opened, (await json(`${name}.probe.json`)) as Probe);
      if (!(error <= PROBE_TOLERANCE))
        throw new Error(`${name}.onnx gave a wrong answer to its start-up check (relative error ${error.toFixed(2)}).`);
      return opened;
    };
    const subwords = new Subwords(await json(tokenizerName), this.manifest.models[engine].specialTokens);
    return { subwords, encoder: await graph(encoderName), head: await graph(headName) };
  }

  private async verified(name: string, onBytes: (count: number) => void): Promise<Uint8Array> {
    const bytes = await read(this.readFile, name, onBytes);
    if (bytesToHex(sha256(bytes)) !== this.manifest.files[name]?.sha256) {
      throw new PackError(
        `The model file ${name} is damaged: it does not match the checksum in manifest.json. Restore the models folder and try again.`,
      );
    }
    return bytes;
  }
}

async function read(readFile: ReadFile, name: string, onBytes: (count: number) => void): Promise<Uint8Array> {
  try {
    return await readFile(name, onBytes);
  } catch (cause) {
    throw new PackError(`The model file ${name} is missing or could not be read (${(cause as Error).message}).`, {
      cause,
    });
  }
}

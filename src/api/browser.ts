import * as ort from 'onnxruntime-web/wasm';
import { fetchFrom } from '../runtime/browser/download';
import { graphOpener } from '../runtime/onnx';
import { ModelPack } from '../runtime/pack';
import { type AnnotatedNote, type ExtractOptions, extractWith, type NoteInput } from './shared';

export { readNotes, reason, writeNotes } from './shared';

const openGraph = graphOpener(ort, { executionProviders: ['wasm'] });

function openPackAt(address: string): Promise<ModelPack> {
  return ModelPack.open(fetchFrom(new URL(address.replace(/\/?$/, '/'), location.href).href, true), openGraph);
}

/** The models run on WASM in the calling thread, so call this in a worker. */
export async function extract(
  note: string | NoteInput,
  { models, ...options }: ExtractOptions & { models?: string } = {},
): Promise<AnnotatedNote> {
  if (!models) throw new Error('In a browser, give "models": the address at which you serve a model pack.');
  return extractWith(openPackAt, note, { ...options, models });
}

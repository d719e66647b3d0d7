import { expose } from 'comlink';
import { type Backend, startBackend } from '../runtime/browser/backend';
import { fetchFrom } from '../runtime/browser/download';
import { ModelPack } from '../runtime/pack';
import { comparisons, type Row } from './comparisons';
import { Stopwatch } from './stopwatch';

export async function measure(name: Backend['name'], modelsUrl: string, text: string, onRow: (row: Row) => void) {
  const { backend, openGraph } = await startBackend(name);
  const watch = new Stopwatch();
  const pack = await ModelPack.open(fetchFrom(modelsUrl, true), watch.watching(openGraph));
  for await (const row of comparisons(pack, watch, text)) onRow(row);
  return backend;
}

expose(measure);

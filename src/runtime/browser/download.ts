/** Model files from the page's own origin, kept in the browser's cache under their checksums. */
import type { Manifest } from '../manifest';
import { checksumOf, type ReadFile } from '../pack';

const CACHE = 'chartline-models';

/** Plain HTTP pages have no cache, and a full or blocked one costs only another download. */
const openCache = () => globalThis.caches?.open(CACHE).catch(() => undefined);

const addressOf = (folder: string, name: string, sha256?: string) =>
  new URL(sha256 ? `${name}?sha256=${sha256}` : name, folder).href;

async function download(address: string, onBytes: (count: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address, { cache: 'no-cache' });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

export function fetchFrom(folder: string, keeps: boolean): ReadFile {
  return async (name, onBytes, sha256) => {
    const address = addressOf(folder, name, sha256);
    const cache = sha256 && keeps ? await openCache() : undefined;
    if (!cache) return download(address, onBytes);
    // The page may be fetching the same file ahead of its use.
    return navigator.locks.request(address, async () => {
      const kept = await (await cache.match(address))?.arrayBuffer();
      if (kept) onBytes(kept.byteLength);
      const bytes = kept ? new Uint8Array(kept) : await download(address, onBytes);
      if (!kept && (await checksumOf(bytes)) === sha256) await cache.put(address, new Response(bytes)).catch(() => {});
      return bytes;
    });
  };
}

/** Fetches those of the named files that are not cached yet, and drops the files of earlier packs. */
export async function keepFiles(folder: string, { files }: Manifest, names: readonly string[]): Promise<void> {
  const cache = await openCache();
  if (!cache) return;
  const addresses = new Map(Object.entries(files).map(([name, { sha256 }]) => [name, addressOf(folder, name, sha256)]));
  const kept = (await cache.keys()).map(({ url }) => url).filter((url) => url.startsWith(folder));
  for (const url of kept) if (![...addresses.values()].includes(url)) await cache.delete(url);
  for (const name of names)
    if (!kept.includes(addresses.get(name)!)) await fetchFrom(folder, true)(name, () => {}, files[name]!.sha256);
}

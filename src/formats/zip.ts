import { strToU8, unzipSync, zipSync } from 'fflate';
import type { TextFile } from './format';

const MEGABYTE = 2 ** 20;
const LARGEST_ZIP_CONTENT = 1024 * MEGABYTE;
const MOST_ZIP_ENTRIES = 60_000;

/** The sizes are checked before anything is unpacked, and an entry is given no more room than it declares. */
export function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  let [size, count] = [0, 0];
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), ++count, false) });
    if (size <= LARGEST_ZIP_CONTENT && count <= MOST_ZIP_ENTRIES)
      return new Map(Object.entries(unzipSync(bytes, { filter: ({ name }) => !name.endsWith('/') })));
  } catch (cause) {
    throw new Error(`The zip is damaged: ${(cause as Error).message}.`, { cause });
  }
  throw new Error(
    `The zip holds more than the limit of ${LARGEST_ZIP_CONTENT / MEGABYTE} MB or ${MOST_ZIP_ENTRIES.toLocaleString('en-US')} files.`,
  );
}

export function zip(files: readonly TextFile[]): Uint8Array<ArrayBuffer> {
  return zipSync(
    Object.fromEntries(files.map(({ path, content }) => [path, strToU8(content)])),
  ) as Uint8Array<ArrayBuffer>;
}

import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { NamedDocument } from '../document/types';
import { importFiles, type SourceFile } from '../formats/import';
import { isProjectFile, readProjectFile } from '../storage/project-file';
import { labelsOf } from '../storage/stored-note';
import { report, reportFailure } from './report';

async function fileAt(path: string, isIncidental = false): Promise<SourceFile | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) return undefined;
  return { path: path.replaceAll(sep, '/'), size: found.size, bytes: () => readFile(path), isIncidental };
}

async function filesAt(path: string): Promise<SourceFile[]> {
  if (path === '-') {
    const bytes = await buffer(process.stdin);
    return [{ path: 'standard input.jsonl', size: bytes.length, bytes: async () => bytes }];
  }
  const file = await fileAt(path);
  if (file) return [file];
  const names = await readdir(path, { recursive: true }).catch(() => reportFailure(path, 'No such file.'));
  const files = await Promise.all((names ?? []).sort().map((name) => fileAt(join(path, name), true)));
  return files.filter((found) => found !== undefined);
}

/** The notes in files, folders, zips and project files. A damaged one is reported, and sets the exit status. */
export async function* annotatedNotes(paths: readonly string[]): AsyncGenerator<NamedDocument> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  let count = 0;
  for (const file of files.filter(isProjectFile)) {
    const project = await readProjectFile(file).catch((error: Error) => reportFailure(file.path, error.message));
    for (const note of project?.notes ?? [])
      yield (count++, { id: note.name, document: labelsOf(note, project!.settings) });
  }
  for await (const result of importFiles(
    files.filter((file) => !isProjectFile(file)),
    fileAt,
  )) {
    if ('error' in result) reportFailure(result.place, result.error);
    else {
      for (const notice of result.notices) report(result.place, notice);
      yield (count++, result);
    }
  }
  if (count === 0 && !process.exitCode) throw new Error(`There are no notes in ${paths.join(', ')}.`);
}

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { SchemeId } from '../document/schemes';
import { Exporter, type ExportFormat, FORMAT_NAMES, WRITERS } from '../formats/export';
import type { TextFile } from '../formats/format';
import { documentLine } from '../formats/jsonl/write';
import { Interpretation } from '../reasoning/interpretation';
import { annotatedNotes } from './annotated';
import { print, report, reportFailure } from './report';

export interface ConvertFlags {
  to: ExportFormat;
  out?: string;
  scheme?: SchemeId;
}

export async function convert(paths: string[], { to, out, scheme }: ConvertFlags): Promise<void> {
  if (WRITERS[to] && !out) throw new Error(`--to ${to} writes files: name a folder with --out.`);
  const exporter = new Exporter(to, scheme);
  const put = async ({ path, content }: TextFile) => {
    if (!out) return print(content);
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), content);
  };
  for await (const note of annotatedNotes(paths)) {
    try {
      if (to === 'jsonl' && !out) await print(`${documentLine(note.id, new Interpretation(note.document))}\n`);
      else {
        const { files, lost } = exporter.add(note);
        for (const file of files) await put(file);
        if (lost.length > 0) report(note.id, `${FORMAT_NAMES[to]} cannot hold: ${lost.join('; ')}.`);
      }
    } catch (error) {
      reportFailure(note.id, (error as Error).message);
    }
  }
  for (const file of exporter.finish()) await put(file);
}

import type { SchemeId } from '../../src/document/schemes';
import type { Document } from '../../src/document/types';
import { Exporter, type ExportFormat } from '../../src/formats/export';
import { importFiles, type SourceFile } from '../../src/formats/import';

export type Files = Record<string, string | Uint8Array>;

export function sourcesOf(files: Files): SourceFile[] {
  return Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    return { path, size: bytes.length, bytes: async () => bytes };
  });
}

export async function importAll(files: Files | SourceFile[]) {
  const [documents, errors, notices, ids]: [Document[], string[], string[], string[]] = [[], [], [], []];
  for await (const result of importFiles(Array.isArray(files) ? files : sourcesOf(files))) {
    if ('error' in result) errors.push(`${result.place}: ${result.error}`);
    else {
      documents.push(result.document);
      ids.push(result.id);
      notices.push(...result.notices);
    }
  }
  return { documents, ids, errors, notices };
}

/** Throws unless the files hold exactly one note. */
export async function importOne(files: Files): Promise<Document> {
  const { documents, errors } = await importAll(files);
  if (errors.length > 0 || documents.length !== 1) throw new Error(`${documents.length} notes. ${errors.join(' ')}`);
  return documents[0]!;
}

export function exported(document: Document, format: ExportFormat, scheme?: SchemeId) {
  const exporter = new Exporter(format, scheme);
  const { files, lost } = exporter.add({ id: 'a', document });
  const all: Record<string, string> = Object.fromEntries(
    [...files, ...exporter.finish()].map(({ path, content }) => [path, content]),
  );
  const main = Object.entries(all).find(([path]) => /\.(?:ann|xml|tml|xmi|jsonl|csv)$/.test(path))![1];
  return { files: all, main, lost: lost.join('; ') };
}

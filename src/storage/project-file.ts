/** One file with everything in a project: a zip of JSON files. docs/formats.md describes it. */
import { z } from 'zod';
import { checked, documentSchema, entrySchema } from '../document/schema';
import { SCHEME_IDS } from '../document/schemes';
import { bytesOf, LARGEST_COLLECTION_FILE, type SourceFile } from '../formats/import';
import { unzip, zip } from '../formats/zip';
import { decodeText } from '../text/decode';
import type { ProjectSettings, StoredNote } from './stored-note';

const PROJECT_FORMAT = 1;
export const PROJECT_EXTENSION = '.chartline';

export interface ProjectContents {
  settings: ProjectSettings;
  notes: StoredNote[];
}

const version = z.object({ chartlineProject: z.int('This is not a Chartline project file') });
const index = z.object({
  settings: z.object({
    annotator: z.string(),
    scheme: z.enum(SCHEME_IDS),
    blind: z.boolean(),
    backedUpAt: z.number().nullable(),
  }),
  notes: z.array(z.string()),
});
const note: z.ZodType<StoredNote> = z.object({
  id: z.string(),
  name: z.string(),
  file: z.string().optional(),
  addedAt: z.number(),
  document: documentSchema,
  history: z.array(entrySchema),
});

export function isProjectFile({ path }: Pick<SourceFile, 'path'>): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION);
}

export function writeProjectFile({ settings, notes }: ProjectContents): Uint8Array<ArrayBuffer> {
  const files = notes.map((stored, number) => ({ path: `notes/${number + 1}.json`, content: JSON.stringify(stored) }));
  const content = JSON.stringify({ chartlineProject: PROJECT_FORMAT, settings, notes: files.map(({ path }) => path) });
  return zip([{ path: 'project.json', content }, ...files]);
}

/** Throws, naming the part, unless all of it can be read. */
export async function readProjectFile(file: SourceFile): Promise<ProjectContents> {
  const parts = unzip(await bytesOf(file, LARGEST_COLLECTION_FILE));
  const read = <T>(name: string, schema: z.ZodType<T>): T => {
    try {
      if (!parts.has(name)) throw new Error('It is missing.');
      return checked(schema, JSON.parse(decodeText(parts.get(name)!, 'It')));
    } catch (cause) {
      throw new Error(`${name}: ${cause instanceof SyntaxError ? 'It is not valid JSON.' : (cause as Error).message}`, {
        cause,
      });
    }
  };
  const format = read('project.json', version).chartlineProject;
  if (format > PROJECT_FORMAT)
    throw new Error(
      `It has project format ${format}, and this release reads up to ${PROJECT_FORMAT}. Open it with a newer Chartline.`,
    );
  const { settings, notes } = read('project.json', index);
  return { settings, notes: notes.map((name) => read(name, note)) };
}

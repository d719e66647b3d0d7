/** Real files from other tools. They are not ours to ship, so this is skipped where they are missing. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Document, FormatId } from '../../src/document/types';
import { exported, importAll, importOne } from '../support/files.ts';

const CORPORA: [FormatId, string, RegExp, { notes: number; entities: number; links: number }][] = [
  ['brat', 'corpora/maccrobat', /\.(ann|txt)$/, { notes: 200, entities: 25_189, links: 53_964 }],
  ['timeml', 'corpora/timeml', /\.tml$/, { notes: 276, entities: 14_395, links: 12_033 }],
  ['xmi', 'corpora/e3c', /\.xml$/, { notes: 84, entities: 8419, links: 4852 }],
  ['anafora', 'formats/anafora', /\/./, { notes: 2, entities: 376, links: 199 }],
];

function contents({ text, entities, links, kept }: Document) {
  const sorted = (items: object[]) =>
    items
      .map((item) =>
        JSON.stringify(item, (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
        ),
      )
      .sort();
  return {
    text,
    entities: sorted(entities),
    links: sorted(links.map(({ from, type, to }) => ({ from, type, to }))),
    kept: sorted((kept ?? []).map((item) => ({ ...item, id: '' }))),
  };
}

it.for(CORPORA)(
  'every %s file of %s imports whole and survives its own format',
  async ([format, folder, names, counts], { skip }) => {
    const root = `../shared/${folder}`;
    skip(!existsSync(root), `${root} is not here`);
    const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => names.test(path));
    const { documents, errors } = await importAll(
      Object.fromEntries(paths.map((path) => [path, readFileSync(`${root}/${path}`)])),
    );
    expect(errors).toEqual([]);
    expect({
      notes: documents.length,
      entities: documents.flatMap(({ entities }) => entities).length,
      links: documents.flatMap(({ links }) => links).length,
    }).toEqual(counts);
    for (const document of documents) {
      const { files, lost } = exported(document, format);
      expect(lost).toBe('');
      expect(contents(await importOne(files))).toEqual(contents(document));
    }
  },
);

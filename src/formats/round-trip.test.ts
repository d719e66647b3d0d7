import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDocument } from '../../tests/support/arbitraries';
import { exported, importAll, importOne } from '../../tests/support/files';
import { type Document, type Entity, FORMAT_IDS, type FormatId } from '../document/types';
import { Interpretation } from '../reasoning/interpretation';
import { WRITERS } from './export';
import { Outgoing } from './outgoing';

/** An entity as far as the format promises to keep it. */
function described(entity: Entity, format: FormatId): string {
  const { tag, type, start, end, fragments } = entity;
  const isInline = format === 'i2b2' || format === 'timeml';
  const own =
    entity.tag === 'EVENT'
      ? [entity.polarity, entity.modality, format !== 'i2b2' && entity.experiencer]
      : entity.tag === 'TIMEX3' && [entity.value, entity.mod];
  return JSON.stringify([tag, type, start, end, !isInline && fragments, own]);
}

function contents({ entities, links }: Pick<Document, 'entities' | 'links'>, format: FormatId) {
  const names = new Map(entities.map((entity) => [entity.id, described(entity, format)]));
  return {
    entities: [...names.values()].sort(),
    links: links.map(({ from, type, to }) => [names.get(from) ?? from, type, names.get(to) ?? to].join(' ')).sort(),
  };
}

const crosses = ({ entities }: Document) =>
  entities.some((a) => entities.some((b) => a.start < b.start && b.start < a.end && a.end < b.end));

describe.each(FORMAT_IDS)('%s', (format) => {
  it('gives back the text, the spans, their attributes and the links', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, async (document) => {
        const { files, lost } = exported(document, format);
        const back = await importOne(files);
        expect(back.text).toBe(document.text);
        if (format !== 'brat')
          expect([back.admission, back.discharge]).toEqual([document.admission, document.discharge]);
        if (format === 'timeml' && crosses(document)) return void expect(lost).toContain('crosses another span');
        const writer = WRITERS[format];
        const links = writer ? new Outgoing(new Interpretation(document), writer).links : document.links;
        expect(contents(back, format)).toEqual(contents({ ...document, links }, format));
        if (links.length < document.links.length) expect(lost).toContain('has no label');
      }),
      { numRuns: 60 },
    );
  });

  it('loses nothing more on a second trip', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, async (document) => {
        const once = await importOne(exported(document, format).files);
        const twice = await importOne(exported(once, format).files);
        expect(contents(twice, 'jsonl')).toEqual(contents(once, 'jsonl'));
      }),
      { numRuns: 25 },
    );
  });

  it('answers a mutilated file with a clear error or a sound document', async () => {
    await fc.assert(
      fc.asyncProperty(
        anyDocument,
        fc.nat(),
        fc.nat(12),
        fc.constantFrom('', '9', '-', '<', '"', '\t', ' '),
        async (document, at, length, put) => {
          const { files, main } = exported(document, format);
          const path = Object.keys(files).find((name) => files[name] === main)!;
          const cut = at % (main.length + 1);
          const { documents, errors } = await importAll({
            ...files,
            [path]: main.slice(0, cut) + put + main.slice(cut + length),
          });
          expect(errors.join()).not.toMatch(/undefined|Cannot read|is not a function|not iterable/);
          for (const read of documents)
            expect(
              new Interpretation(read).entities.every(({ start, end }) => start <= end && end <= read.text.length),
            ).toBe(true);
          expect(documents.length + errors.length).toBeGreaterThan(0);
        },
      ),
      { numRuns: 80 },
    );
  });
});

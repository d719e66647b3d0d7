import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newEntity } from '../document/decisions';
import type { Document, Link } from '../document/types';
import { labelsFor, relationsOf, schemeOfPack } from '../extraction/pack-labels';
import { readManifest } from '../runtime/manifest';
import { Subwords } from '../text/subwords';
import { documentExample } from './document-example';
import { rebelDocumentExamples } from './rebel-examples';

const manifest = readManifest(readFileSync('tests/fixtures/pack-v1/manifest.json'));
const subwords = new Subwords(
  JSON.parse(readFileSync('tests/fixtures/pack-v1/wisteria.tokenizer.json', 'utf8')),
  manifest.models.wisteria.specialTokens,
);

function noteWith(...links: Partial<Link>[]): Document {
  return {
    text: 'a b c',
    admission: null,
    discharge: null,
    entities: ['a', 'b', 'c'].map((id, index) => ({
      ...newEntity({ start: 2 * index, end: 2 * index + 1 }, 'PROBLEM'),
      id,
    })),
    links: links.map((link, index) => ({
      id: `L${index}`,
      from: 'a',
      to: 'b',
      type: 'BEFORE',
      confidence: 1,
      sources: [],
      readings: {},
      ...link,
    })),
  };
}

it.each<[Partial<Link>, Parameters<typeof relationsOf>[0], string[]]>([
  [{}, 'chartline', []],
  [{ review: 'accepted' }, 'chartline', ['BEFORE', 'AFTER']],
  [{ review: 'made', from: 'b', to: 'a' }, 'chartline', ['AFTER', 'BEFORE']],
  [{ review: 'rejected' }, 'chartline', ['VAGUE', 'VAGUE']],
  [{ review: 'imported', type: 'CONTAINS', scheme: 'thyme' }, 'chartline', ['OVERLAP', 'OVERLAP']],
  [{ review: 'imported', type: 'CONTAINS', scheme: 'thyme' }, 'timebank-dense', ['INCLUDES', 'IS_INCLUDED']],
])('the link %o teaches %s the labels %o, and no other pair anything', (link, scheme, labels) => {
  const { pairs } = documentExample(noteWith(link), subwords, scheme);
  expect(
    pairs.flatMap(({ forward, backward }) =>
      [forward, backward].map(({ targets }) => relationsOf(scheme)[targets[0]!]),
    ),
  ).toEqual(labels);
});

it('REBEL learns a phrase only for a pair that was decided on', () => {
  const picks = (note: Document) => rebelDocumentExamples(note, subwords)[0]!.picks.length;
  expect([picks(noteWith({})), picks(noteWith({ review: 'accepted' }))]).toEqual([3, 4]);
});

it('a pack may have another scheme’s links, but no other labels of its own', () => {
  expect(schemeOfPack({ ...manifest, labels: labelsFor('matres') })).toBe('matres');
  expect(() => schemeOfPack({ ...manifest, labels: { ...manifest.labels, runWords: 32 } })).toThrow(
    'labels that this release does not use',
  );
});

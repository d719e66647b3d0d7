import fc from 'fast-check';
import { expect, it } from 'vitest';
import { documentOf } from '../../tests/support/documents';
import { applyEdit, changeEntity, changeSettings, type Edit } from './edits';
import type { Document } from './types';

const original = documentOf('Fever on 3/5/2019, then a CT.', {
  events: { Fever: 'PROBLEM', CT: 'TEST' },
  links: [['Fever', 'BEFORE', 'CT']],
});

const untouched = structuredClone(original);

const anyEdit = fc.oneof(
  fc.tuple(fc.nat(2), fc.constantFrom('rejected' as const, undefined)).map(
    ([index, review]) =>
      (document: Document) =>
        changeEntity(document.entities[index]!, { review }),
  ),
  fc
    .record({
      admission: fc.constantFrom('2019-03-01', null),
      dateOrder: fc.constantFrom('day-first' as const, undefined),
    })
    .map((settings) => (document: Document) => changeSettings(document, settings)),
);

it('any run of edits survives JSON, and leaves the suggestions under it untouched', () => {
  fc.assert(
    fc.property(fc.array(anyEdit), (makers) => {
      const edits: Edit[] = [];
      const edited = makers.reduce(
        (document, make) => applyEdit(document, edits[edits.push(make(document)) - 1]!),
        original,
      );
      const stored = JSON.parse(JSON.stringify(edits)) as Edit[];
      expect(stored.reduce(applyEdit, original)).toEqual(edited);
      expect(original).toEqual(untouched);
    }),
  );
});

it('a correction holds over a later result of the models', () => {
  const edit = changeEntity(original.entities[0]!, { review: 'rejected' });
  const later = documentOf(original.text, { events: { Fever: 'PROBLEM', then: 'OCCURRENCE', CT: 'TEST' } });
  expect(applyEdit(later, edit).entities.map(({ id, review }) => [id, review])).toEqual([
    ['Fever', 'rejected'],
    ['3/5/2019', undefined],
    ['then', undefined],
    ['CT', undefined],
  ]);
});

import { expect, it } from 'vitest';
import { documentOf } from '../../tests/support/documents';
import { labelOf, SCHEME_IDS, type SchemeId, SCHEMES } from '../document/schemes';
import { Interpretation } from './interpretation';
import { arrangementsOf, mirrored, translate } from './translate';
import { unplacedEvents } from './unplaced';

it.each<[SchemeId, string, SchemeId, string | undefined]>([
  ['chartline', 'AFTER', 'thyme', 'b BEFORE a exact'],
  ['chartline', 'BEFORE', 'matres', 'a BEFORE b wider'],
  ['chartline', 'OVERLAP', 'timeml', 'a SIMULTANEOUS b nearest'],
  ['chartline', 'OVERLAP', 'timebank-dense', 'a VAGUE b wider'],
  ['timeml', 'IS_INCLUDED', 'thyme', 'b CONTAINS a exact'],
  ['timeml', 'IBEFORE', 'chartline', 'a BEFORE b exact'],
  ['thyme', 'CONTAINS', 'chartline', 'a OVERLAP b wider'],
  ['thyme', 'CONTAINS', 'i2b2', 'a OVERLAP b wider'],
  ['thyme', 'CONTAINS', 'i2b2-unmerged', 'b DURING a exact'],
  ['thyme', 'BEGINS-ON', 'timeml', 'a BEGUN_BY b exact'],
  ['i2b2-unmerged', 'BEFORE_OVERLAP', 'chartline', 'a OVERLAP b wider'],
  ['i2b2-unmerged', 'BEFORE_OVERLAP', 'i2b2', 'a BEFORE b wider'],
  ['i2b2', 'BEFORE', 'chartline', 'a BEFORE b nearest'],
  ['i2b2', 'BEFORE', 'matres', 'a BEFORE b exact'],
  ['matres', 'VAGUE', 'chartline', undefined],
])('%s %s is, in %s, %s', (scheme, type, target, expected) => {
  const found = translate({ from: 'a', to: 'b', type, scheme }, target);
  expect(found ? `${found.from} ${found.type} ${found.to} ${found.fit}` : undefined).toBe(expected);
});

it('never says more than the link did, unless it admits to a guess', () => {
  for (const scheme of SCHEME_IDS) {
    for (const { name, orders } of SCHEMES[scheme].labels) {
      // i2b2's own merge goes by its table, whatever follows from the ends.
      for (const target of SCHEME_IDS.filter((other) => !(scheme === 'i2b2-unmerged' && other === 'i2b2'))) {
        const found = translate({ from: 'a', to: 'b', type: name, scheme }, target);
        if (!found || found.fit === 'nearest') continue;
        const claimed = found.from === 'a' ? labelOf(found).orders : mirrored(labelOf(found).orders);
        expect(arrangementsOf(claimed), `${scheme} ${name} to ${target}`).toEqual(
          expect.arrayContaining(arrangementsOf(orders)),
        );
      }
    }
  }
});

const events = { a: 'TEST', b: 'TEST', c: 'TEST', d: 'TEST' } as const;

it('finds no contradiction in a treatment that begins on one month and ends on another', () => {
  const links = [
    ['a', 'BEGINS-ON', 'March 2019'],
    ['a', 'ENDS-ON', 'July 2019'],
  ].map(([from, type, to]) => [from, type, to, { scheme: 'thyme' }]);
  const read = new Interpretation(
    documentOf('a from March 2019 to July 2019', { events: { a: 'TREATMENT' }, links: links as never }),
  );
  expect(read.conflicts).toEqual([]);
  expect(read.placementOf('a').start.calendar[1]).toBeLessThan(read.placementOf('a').end.calendar[0]);
});

it('implies an order through a chain, but no overlap through two overlaps', () => {
  const read = new Interpretation(
    documentOf('a b c d', {
      events,
      links: [
        ['a', 'BEFORE', 'b'],
        ['b', 'OVERLAP', 'c'],
        ['d', 'AFTER', 'c'],
      ],
    }),
  );
  const implied = read.entailedFrom('a')('d')!;
  expect([implied.type, ...implied.chain().flatMap((reason) => (reason.kind === 'link' ? reason.id : []))]).toEqual([
    'BEFORE',
    'L0',
    'L1',
    'L2',
  ]);
  expect(read.entailedFrom('a')('c')).toBeNull();
  expect(
    new Interpretation(
      documentOf('a b c d', {
        events,
        links: [
          ['a', 'OVERLAP', 'b'],
          ['b', 'OVERLAP', 'c'],
        ],
      }),
    ).entailedFrom('a')('c'),
  ).toBeNull();
});

it('lists the events that no chain ties to a time', () => {
  const read = new Interpretation(
    documentOf('a b c d', {
      events,
      links: [
        ['a', 'BEFORE', 'ADMISSION'],
        ['b', 'OVERLAP', 'a'],
        ['c', 'BEFORE', 'd'],
      ],
    }),
  );
  expect(unplacedEvents(read).map(({ id }) => id)).toEqual(['c', 'd']);
});

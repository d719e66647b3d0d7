import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDocument } from '../../tests/support/arbitraries';
import { documentOf, type Given } from '../../tests/support/documents';
import { applyEdits } from '../document/edits';
import type { Document } from '../document/types';
import { decide, differencesOf } from './adjudication';
import { agreementOf } from './agreement';
import { Comparison } from './comparison';
import { scoreNotes } from './i2b2-score';
import { labelAgreement } from './measures';
import { TimeGraph } from './time-graph';
import { sameValue } from './time-values';

const TEXT = 'a b c d chest pain';
const EVENTS = { a: 'TEST', b: 'TEST', c: 'TEST', d: 'TEST' } as const;

function noteWith(links: string, events: Given['events'] = EVENTS): Document {
  const types = { '<': 'BEFORE', '>': 'AFTER', '=': 'OVERLAP' } as const;
  const listed = links
    .split(' ')
    .filter(Boolean)
    .map(([from, sign, to]) => [from, types[sign as '<'], to, { review: 'made' }]);
  return documentOf(TEXT, { events, links: listed as Given['links'] });
}

describe('the i2b2 score', () => {
  it.each([
    ['a<b b<c', 'a<c', 'tempeval3', 1, 0],
    ['a<b b<c', 'a<b b<c a<c', 'tempeval3', 1, 1],
    ['a<b b<c a<c', 'c>b', 'tempeval3', 1, 0.5],
    ['a<c a<b b<c', 'c>b', 'tempeval3', 1, 0.3333],
    ['a=b b=c c<d', 'a=c a<d', 'tempeval3', 1, 0.3333],
    ['a<b b<c', 'a<b b<c c<a', 'tempeval3', 0.6667, 1],
    ['a<b b<c', 'a<c', 'oo', 0, 0],
    ['a<b b<c a<c', 'a<b', 'oc', 1, 0.3333],
    ['a<b b=c', 'a<b', 'cc', 1, 0.3333],
  ] as const)(
    'of gold %s and system %s under %s has precision %d and recall %d',
    (gold, system, links, precision, recall) => {
      expect(scoreNotes([[noteWith(gold), noteWith(system)]], { links }).links).toMatchObject({ precision, recall });
    },
  );

  it('counts a link to an unmatched span against the system', () => {
    expect(scoreNotes([[noteWith('a<b', { a: 'TEST', b: 'TEST' }), noteWith('a<b b<c')]]).links).toMatchObject({
      precision: 0.5,
      recall: 1,
    });
  });

  it.each([
    ['overlap', 0.5],
    ['partial', 0.25],
    ['exact', 0],
  ] as const)('matches spans by %s', (match, recall) => {
    const { events } = scoreNotes(
      [[noteWith('', { 'chest pain': 'PROBLEM', a: 'TEST' }), noteWith('', { pain: 'PROBLEM' })]],
      { match },
    );
    expect(events.recall).toBe(recall);
    expect(events.attributes.type).toEqual(
      match === 'exact' ? { ofMatched: null, ofGold: 0 } : { ofMatched: 1, ofGold: 0.5 },
    );
  });

  it.each([
    ['P1W', 'P7D', 'NA', true],
    ['P1M', 'P4W', 'NA', true],
    ['P8H', 'PT8H', 'NA', true],
    ['P3D', 'P4D', 'NA', false],
    ['P3D', 'P4D', 'APPROX', true],
    ['R3PT8H', 'RPT8H', 'NA', false],
    ['2019-03', '2019-03-01', 'APPROX', false],
  ] as const)('compares the values %s and %s, %s', (gold, system, mod, same) => {
    expect(sameValue({ value: gold, mod }, { value: system, mod: 'NA' })).toBe(same);
  });

  it('closes links as a search of all placements would', () => {
    const nodes = ['a', 'b', 'c', 'd'];
    const placements = Array.from({ length: 256 }, (_, code) => nodes.map((__, node) => (code >> (2 * node)) & 3));
    const relation = (at: number[], from: number, to: number) =>
      ['BEFORE', 'OVERLAP', 'AFTER'][Math.sign(at[from]! - at[to]!) + 1]!;
    fc.assert(
      fc.property(
        fc.constantFrom(...placements),
        fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 5 }),
        (truth, pairs) => {
          const graph = new TimeGraph(
            pairs.map(([from, to]) => ({ from: nodes[from]!, to: nodes[to]!, type: relation(truth, from, to) })),
          );
          const possible = placements.filter((at) =>
            pairs.every(([from, to]) => relation(at, from, to) === relation(truth, from, to)),
          );
          for (const [from, to] of [
            [0, 1],
            [1, 2],
            [3, 0],
          ] as const) {
            const answers = new Set(possible.map((at) => relation(at, from, to)));
            expect(graph.relation(nodes[from]!, nodes[to]!)).toBe(answers.size === 1 ? [...answers][0] : undefined);
          }
        },
      ),
    );
  });
});

describe('two annotators', () => {
  it('have Cohen’s kappa', () => {
    const answers = Object.entries({ yy: 20, yn: 5, ny: 10, nn: 15 }).flatMap(([pair, count]) =>
      Array(count).fill([...pair]),
    );
    expect(labelAgreement(answers)).toEqual({ count: 50, agreement: 0.7, kappa: 0.4 });
  });

  it('agree on pairs apart from labels, in either direction, and more with closure', () => {
    const comparison = new Comparison(noteWith('a<b b<c c<d'), noteWith('b>a b<c a<c c=d'));
    expect(agreementOf([comparison])).toMatchObject({
      links: { samePairs: 0.8571, stated: 0.5714, withClosure: 0.7059 },
      labels: { count: 3, agreement: 0.6667 },
    });
    expect(differencesOf(comparison).map(({ mine, theirs }) => [mine?.type, theirs?.type])).toEqual([
      ['BEFORE', 'OVERLAP'],
    ]);
  });

  it('keep their links when the other’s span is chosen', () => {
    const [mine, theirs] = [{ pain: 'PROBLEM' }, { 'chest pain': 'TEST' }].map((span) =>
      documentOf(TEXT, {
        events: { a: 'TEST', ...span } as Given['events'],
        links: [['a', 'BEFORE', Object.keys(span)[0]!, { review: 'made' }]],
      }),
    ) as [Document, Document];
    const comparison = new Comparison(mine, theirs);
    const [only, ...others] = differencesOf(comparison);
    expect(others).toEqual([]);
    expect(applyEdits(mine, decide(mine, comparison, only!, 'theirs'))).toMatchObject({
      entities: [{}, { id: 'pain', start: 8, type: 'TEST' }],
      links: [{ to: 'pain' }],
    });
  });

  it('come to the end of their differences, whatever they choose', () => {
    fc.assert(
      fc.property(
        anyDocument,
        fc.nat(),
        fc.infiniteStream(fc.constantFrom('mine' as const, 'theirs' as const)),
        (theirs, seed, choices) => {
          let mine: Document = {
            ...theirs,
            entities: theirs.entities.filter((_, index) => (seed >> index) & 1),
            links: theirs.links.map((link, index) => (index % 2 ? link : { ...link, type: 'BEFORE' })),
          };
          const left = () => differencesOf(new Comparison(mine, theirs), mine.settled);
          for (let turn = 0; turn < 40 && left().length > 0; turn++)
            mine = applyEdits(mine, decide(mine, new Comparison(mine, theirs), left()[0]!, choices.next().value));
          expect(left()).toEqual([]);
        },
      ),
      { numRuns: 30 },
    );
  });
});

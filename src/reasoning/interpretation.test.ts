import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { documentOf, type Given, MARCH_STAY } from '../../tests/support/documents';
import type { LinkType } from '../document/labels';
import { dayOf, isoOf } from '../time/calendar';
import { Interpretation } from './interpretation';
import { startOf } from './points';

const interpret = (text: string, given: Given) => new Interpretation(documentOf(text, given));
const ABC = { events: { Ache: 'PROBLEM', Biopsy: 'TEST', Cure: 'TREATMENT' } } as const;
const ADMITTED = dayOf(MARCH_STAY.admission);

describe('properties', () => {
  /** Events with true starts and ends in hours from admission. Some are dated by the text. */
  const truth = fc.array(
    fc.record({ start: fc.integer({ min: -200, max: 300 }), length: fc.nat(100), dated: fc.boolean() }),
    { minLength: 2, maxLength: 12 },
  );
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.double({ min: 0.3, max: 1, noNaN: true })), {
    maxLength: 40,
    size: 'max',
  });
  type Truth = { start: number; length: number; dated: boolean }[];
  const day = (hour: number) => Math.floor(hour / 24);
  const name = (index: number) => `event${String.fromCharCode(97 + index)}`;

  function trueNote(events: Truth, chosen: [number, number, number][], extra: Given['links'] = []) {
    const date = (index: number) => isoOf(ADMITTED + day(events[index]!.start));
    const relation = (a: Truth[0], b: Truth[0]): LinkType =>
      a.start + a.length < b.start ? 'BEFORE' : b.start + b.length < a.start ? 'AFTER' : 'OVERLAP';
    const text = events.map(({ dated }, index) => `${name(index)}${dated ? ` on ${date(index)}` : ''}.`).join(' ');
    const document = documentOf(text, {
      ...MARCH_STAY,
      events: Object.fromEntries(events.map((_, index) => [name(index), 'PROBLEM'])),
      links: [
        ...extra,
        ...chosen
          .map(([a, b, confidence]) => [a % events.length, b % events.length, confidence] as const)
          .filter(([a, b]) => a !== b)
          .map(([a, b, confidence]): NonNullable<Given['links']>[0] => [
            name(a),
            relation(events[a]!, events[b]!),
            name(b),
            { confidence },
          ]),
      ],
    });
    document.entities.forEach((entity, index) => {
      if (entity.tag !== 'TIMEX3') return;
      entity.id = `T${index}`;
      document.links.push({
        id: `D${index}`,
        from: document.entities[index - 1]!.id,
        to: entity.id,
        type: 'OVERLAP',
        confidence: 0.9,
        sources: [],
        readings: {},
      });
    });
    return document;
  }

  it('links drawn from a true timeline give no conflict, and no bound that excludes the truth', () => {
    fc.assert(
      fc.property(truth, picks, (events, chosen) => {
        const interpretation = new Interpretation(trueNote(events, chosen));
        expect(interpretation.conflicts).toEqual([]);
        events.forEach(({ start, length, dated }, index) => {
          const placement = interpretation.placementOf(name(index));
          for (const [side, hour] of [
            ['start', start],
            ['end', start + length],
          ] as const) {
            for (const [origin, offset] of [
              ['admission', 0],
              ['discharge', -6],
              ['calendar', ADMITTED],
            ] as const) {
              const [earliest, latest] = placement[side][origin];
              expect(earliest <= day(hour) + offset && day(hour) + offset <= latest).toBe(true);
            }
          }
          if (dated) expect(placement.start.admission[1]).toBe(day(start));
        });
      }),
    );
  });

  it('a planted cycle is always found, and what is kept is consistent', () => {
    fc.assert(
      fc.property(truth, picks, fc.nat(), (events, chosen, size) => {
        const length = 2 + (size % (events.length - 1));
        const cycle: Given['links'] = Array.from({ length }, (_, index) => [
          name(index),
          'BEFORE',
          name((index + 1) % length),
        ]);
        const document = trueNote(events, chosen, cycle);
        const { setAsideLinks, conflicts } = new Interpretation(document);
        expect(cycle.some((_, index) => setAsideLinks.has(`L${index}`))).toBe(true);
        expect(conflicts.every(({ against }) => against.length > 0)).toBe(true);
        expect(
          new Interpretation({ ...document, links: document.links.filter(({ id }) => !setAsideLinks.has(id)) })
            .conflicts,
        ).toEqual([]);
      }),
    );
  });
});

it('sets aside the least confident link of a cycle, and names the others', () => {
  const { conflicts } = interpret('Ache Biopsy Cure', {
    ...ABC,
    links: [
      ['Ache', 'BEFORE', 'Biopsy'],
      ['Biopsy', 'BEFORE', 'Cure', { confidence: 0.6 }],
      ['Cure', 'BEFORE', 'Ache'],
    ],
  });
  expect(conflicts).toMatchObject([{ reason: { id: 'L1' }, confirmed: false }]);
  expect(conflicts[0]!.against).toEqual(
    expect.arrayContaining([
      { kind: 'link', id: 'L0' },
      { kind: 'link', id: 'L2' },
    ]),
  );
});

it('keeps what a person confirmed over a surer model', () => {
  const links: Given['links'] = [
    ['Ache', 'BEFORE', 'Biopsy', { confidence: 0.99 }],
    ['Ache', 'AFTER', 'Biopsy', { confidence: 0.1, review: 'accepted' }],
  ];
  expect([...interpret('Ache Biopsy Cure', { ...ABC, links }).setAsideLinks]).toEqual(['L0']);
});

it('does not take OVERLAP to be transitive', () => {
  const links: Given['links'] = [
    ['Ache', 'OVERLAP', 'Biopsy'],
    ['Biopsy', 'OVERLAP', 'Cure'],
    ['Ache', 'BEFORE', 'Cure'],
  ];
  expect(interpret('Ache Biopsy Cure', { ...ABC, links }).conflicts).toEqual([]);
});

it('counts a duration back from its end', () => {
  const document = documentOf('Three days of pain.', {
    events: { pain: ['PROBLEM', { zones: ['BEFORE_ADMISSION', 'ADMISSION_DAY'] }] },
  });
  document.entities[0]!.stay = document.entities[1]!.stay;
  expect(new Interpretation(document).placementOf('Three days').start.admission).toEqual([-3, -3]);
});

it('places an event that has no date by its reading against the stay, and invents no date', () => {
  const { start } = interpret('Cure.', { events: { Cure: ['TREATMENT', { zones: ['IN_STAY'] }] } }).placementOf('Cure');
  expect(start).toMatchObject({ admission: [0, Infinity], discharge: [-Infinity, 0], calendar: [-Infinity, Infinity] });
});

it('lets a corrected date overrule the link that placed the event', () => {
  const pinned = { start: { origin: 'admission', day: 4 } } as const;
  const interpretation = interpret('Biopsy on 3/5.', {
    ...MARCH_STAY,
    events: { Biopsy: ['TEST', { pinned }] },
    links: [['Biopsy', 'OVERLAP', '3/5']],
  });
  expect(interpretation.placementOf('Biopsy').start.admission).toEqual([4, 4]);
  expect([...interpretation.setAsideLinks]).toEqual(['L0']);
});

it('drops the links of an entity that was marked as wrong', () => {
  const given: Given = {
    ...MARCH_STAY,
    events: { Ache: 'PROBLEM', Biopsy: ['TEST', { review: 'rejected' }] },
    links: [
      ['Ache', 'BEFORE', 'Biopsy'],
      ['Biopsy', 'OVERLAP', '3/5'],
    ],
  };
  expect(interpret('Ache, then Biopsy on 3/5.', given).placementOf('Ache').start.admission).toEqual([
    -Infinity,
    Infinity,
  ]);
});

it('explains a bound by the shortest chain that sets it', () => {
  const links: Given['links'] = [
    ['Ache', 'BEFORE', 'Biopsy'],
    ['Biopsy', 'BEFORE', 'Cure'],
    ['Cure', 'OVERLAP', '3/5'],
    ['Ache', 'BEFORE', 'Cure'],
  ];
  const chain = interpret('Ache Biopsy Cure on 3/5.', { ...MARCH_STAY, ...ABC, links }).chain(
    startOf('Ache'),
    'calendar',
    'latest',
  );
  expect(chain.flatMap((reason) => ('id' in reason ? reason.id : []))).toEqual(['L3', 'L2', '3/5']);
});

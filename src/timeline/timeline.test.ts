/** The cases on which a clinician's trust rests, with the models' part given. bench/clinician-cases.ts has that part. */
import { expect, it } from 'vitest';
import { documentOf, type Given, type GivenEvent, MARCH_STAY } from '../../tests/support/documents';
import type { EventType } from '../document/labels';
import { cuedAttributes } from '../extraction/cues';
import { Interpretation } from '../reasoning/interpretation';
import { startOf } from '../reasoning/points';
import { segment } from '../text/segment';
import { wordsCovering } from '../text/words';
import { Axis } from './axis';
import { marksOf } from './drawing/marks';
import { timelineSvg } from './drawing/svg';
import { tableRows, timelineCsv } from './table';
import { buildTimeline, DEFAULT_FILTER } from './timeline';
import { whyHere } from './why';

function timelineOf(text: string, given: Given, filter = DEFAULT_FILTER) {
  const document = documentOf(text, given);
  const words = segment(text);
  for (const entity of document.entities)
    if (entity.tag === 'EVENT')
      Object.assign(entity, cuedAttributes(words, wordsCovering(words, entity)!, entity.type));
  const timeline = buildTimeline(new Interpretation(document), filter);
  const axis = new Axis(timeline.stretches, 0, 1000);
  const drawn = timeline.lanes.flatMap(({ entries }) => entries);
  return {
    timeline,
    axis,
    facts: drawn.filter(({ status }) => status === 'happened').map(({ label }) => label),
    lists: Object.fromEntries(timeline.lists.map(({ kind, entries }) => [kind, entries.map(({ label }) => label)])),
    row: (id: string) => tableRows(timeline).find((row) => row.id === id)!,
    marks: (label: string) =>
      marksOf(
        drawn.find((entry) => entry.label === label)!,
        axis,
        timeline.interpretation.times.stay,
      ),
  };
}

const onAdmission = (type: EventType, fields: GivenEvent = {}): [EventType, GivenEvent] => [
  type,
  { zones: ['ADMISSION_DAY'], ...fields },
];
const inStay = (type: EventType): [EventType, GivenEvent] => [type, { zones: ['IN_STAY'] }];

it.each<[string, string, EventType, GivenEvent, string]>([
  ['Denies chest pain', 'chest pain', 'PROBLEM', { polarity: 'NEG' }, 'denied'],
  ['Cannot rule out pneumonia', 'pneumonia', 'PROBLEM', { polarity: 'NEG' }, 'possible'],
  ['Denied any cough, any wheeze, any sputum', 'sputum', 'PROBLEM', {}, 'denied'],
  ['Cannot rule out pneumonia', 'pneumonia', 'PROBLEM', {}, 'possible'],
  ['Mother had breast cancer at 52', 'breast cancer', 'PROBLEM', {}, 'family'],
  ['Return if fever recurs', 'fever', 'PROBLEM', {}, 'conditional'],
  ['Allergic to penicillin', 'penicillin', 'TREATMENT', {}, 'allergy'],
  ['Blood cultures are still pending', 'Blood cultures', 'TEST', {}, 'pending'],
  ['Oxycodone 5 mg every six hours as needed', 'Oxycodone', 'TREATMENT', {}, 'conditional'],
])('keeps "%s" off the axis', (text, words, type, fields, list) => {
  const { facts, lists } = timelineOf(text, { events: { [words]: onAdmission(type, fields) } });
  expect({ facts, lists }).toEqual({ facts: [], lists: { [list]: [words] } });
});

it('negates only the fever in "No fever but has a cough"', () => {
  const negated = onAdmission('PROBLEM', { polarity: 'NEG' });
  expect(timelineOf('No fever but has a cough', { events: { fever: negated, cough: negated } })).toMatchObject({
    facts: ['cough'],
    lists: { denied: ['fever'] },
  });
});

it('shows the effusion in "No change in the effusion"', () => {
  expect(
    timelineOf('No change in the effusion', { events: { effusion: onAdmission('PROBLEM', { polarity: 'NEG' }) } })
      .facts,
  ).toEqual(['effusion']);
});

it('counts "Colonoscopy in 6 weeks" from discharge, as planned', () => {
  const { facts, lists, row } = timelineOf('Colonoscopy in 6 weeks', {
    events: { Colonoscopy: ['TEST', { zones: ['UNKNOWN'] }] },
    links: [['Colonoscopy', 'OVERLAP', '6 weeks']],
  });
  expect({ facts, lists }).toEqual({ facts: [], lists: { planned: ['Colonoscopy'] } });
  expect(row('Colonoscopy').when).toBe('about 6 weeks after discharge');
});

it('ends the bar of a held drug, also where the home list has it going on', () => {
  const chronic: [EventType, GivenEvent] = ['TREATMENT', { zones: ['BEFORE_ADMISSION', 'AFTER_DISCHARGE'] }];
  const { row, marks } = timelineOf('Home medications: Warfarin 5 mg daily.\n\nCourse: Warfarin was held on 3/6.', {
    ...MARCH_STAY,
    events: {
      Warfarin: chronic,
      'Warfarin#2': ['TREATMENT', { zones: ['BEFORE_ADMISSION', 'UNKNOWN'] }],
      held: inStay('OCCURRENCE'),
    },
    links: [['held', 'OVERLAP', '3/6']],
  });
  expect(row('Warfarin')).toMatchObject({ when: 'held on 6 Mar 2021; began before admission', detail: '5 mg daily' });
  expect(marks('Warfarin').map(({ goesOn }) => goesOn)).toEqual([false, false]);
});

it('does not stop a drug that "was not held"', () => {
  expect(
    timelineOf('Warfarin was not held.', { events: { Warfarin: onAdmission('TREATMENT') } }).row('Warfarin').when,
  ).toBe('the day of admission');
});

it('counts POD 2 from the operation in an undated note, and shows the operation', () => {
  const { row, timeline } = timelineOf('Course: She had a colectomy. On POD 2 she had fever.', {
    events: { colectomy: inStay('TREATMENT'), fever: inStay('PROBLEM') },
    links: [['POD 2', 'OVERLAP', 'fever']],
  });
  expect([row('colectomy').when, row('fever').when]).toEqual(['the day of the operation', 'postoperative day 2']);
  expect(timelineSvg(timeline)).toMatch(/>Day 1<.*>Operation<.*>POD 2<.*>Discharge</);
});

it('draws "in 2019" as a year-wide band', () => {
  const { row, marks } = timelineOf('Stroke in 2019.', {
    ...MARCH_STAY,
    events: { Stroke: ['PROBLEM', { zones: ['BEFORE_ADMISSION'] }] },
    links: [['Stroke', 'OVERLAP', '2019']],
  });
  expect(row('Stroke')).toMatchObject({ when: '2019', earliest: '2019-01-01', latest: '2019-12-31' });
  expect(marks('Stroke')).toMatchObject([{ dot: null, faded: true, note: { text: '2019' } }]);
});

it('leaves "Diabetes since before admission" open-ended', () => {
  const { marks } = timelineOf('Diabetes since before admission', {
    ...MARCH_STAY,
    events: { Diabetes: ['PROBLEM', { zones: ['BEFORE_ADMISSION', 'UNKNOWN'] }] },
  });
  expect(marks('Diabetes')).toMatchObject([{ range: { left: 0, right: 1000 }, goesOn: true }]);
});

it('draws linked events in order, and an unrelated one across them', () => {
  const { marks } = timelineOf('Surgery came after the scan. Rash.', {
    events: { Surgery: inStay('TREATMENT'), scan: inStay('TEST'), Rash: inStay('PROBLEM') },
    links: [['Surgery', 'AFTER', 'scan']],
  });
  const [scan, surgery, rash] = ['scan', 'Surgery', 'Rash'].map((label) => marks(label)[0]!.range);
  expect(scan!.right).toBeLessThanOrEqual(surgery!.left);
  expect(rash!.left < scan!.left && rash!.right > surgery!.right).toBe(true);
});

it('gives two unrelated events the same range', () => {
  const { marks } = timelineOf('Rash. Scan.', { events: { Rash: inStay('PROBLEM'), Scan: inStay('TEST') } });
  expect(marks('Rash')[0]!.range).toEqual(marks('Scan')[0]!.range);
});

it('groups repeat mentions with their values, trays the undated, and counts what it hides', () => {
  const text = 'Creatinine was 1.4 and showed gout. Later creatinine 0.9.';
  const events: Given['events'] = {
    Creatinine: onAdmission('TEST'),
    creatinine: ['TEST', { zones: ['DISCHARGE_DAY'] }],
    showed: onAdmission('EVIDENTIAL'),
    gout: 'PROBLEM',
  };
  const { marks, lists, timeline } = timelineOf(text, { events });
  expect(marks('Creatinine').map(({ note }) => note?.text)).toEqual(['1.4', '0.9']);
  expect(lists).toEqual({ undated: ['gout'] });
  expect(timeline.hidden).toEqual({ byLane: 1, bySearch: 0, markedWrong: 0 });
  expect(timelineOf(text, { events }, { ...DEFAULT_FILTER, search: 'GOUT' }).timeline.hidden.bySearch).toBe(2);
});

it('says why an event is where it is', () => {
  const { timeline } = timelineOf('Colectomy on 3/5. Fever on POD 2.', {
    ...MARCH_STAY,
    events: { Colectomy: 'TREATMENT', Fever: inStay('PROBLEM') },
    links: [['Fever', 'OVERLAP', 'POD 2']],
  });
  expect(
    whyHere(timeline.interpretation, startOf('Fever'), 'It is').map(({ conclusion, steps }) => [
      conclusion,
      ...steps.map(({ text }) => text),
    ]),
  ).toEqual([
    [
      'It is 7 Mar 2021',
      '“Fever” is at the same time as “POD 2”.',
      '“POD 2” is 2 days after “3/5”.',
      '“3/5” is 5 Mar 2021.',
    ],
  ]);
});

it('keeps markup, control characters and formulas as text in exports', () => {
  const { timeline } = timelineOf('=cmd()<b>\u0001& x', { events: { '=cmd()<b>\u0001& x': onAdmission('PROBLEM') } });
  expect(timelineSvg(timeline)).toContain('=cmd()&lt;b&gt; &amp; x');
  expect(timelineCsv(timeline)).toContain(`"'=cmd()`);
});

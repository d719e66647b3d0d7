import { expect, it } from 'vitest';
import { documentOf, type Given, type GivenEvent } from '../../tests/support/documents';
import { Interpretation } from './interpretation';

const ONSET = 'She developed fever three days prior to admission.';
const LINK: NonNullable<Given['links']>[number] = ['fever', 'OVERLAP', 'three days prior to admission'];
const UNSURE_START = { BEFORE_ADMISSION: 0.3, ADMISSION_DAY: 0.7, IN_STAY: 0, DISCHARGE_DAY: 0, AFTER_DISCHARGE: 0 };

/** The start of the last mention, which the model takes to begin on the day of admission. */
function startOfRepeat(rest: string, id: string, more: GivenEvent = {}, links: Given['links'] = []) {
  const document = documentOf(`${ONSET} ${rest}`, {
    events: {
      fever: ['PROBLEM', { zones: ['BEFORE_ADMISSION', 'IN_STAY'] }],
      [id]: ['PROBLEM', { zones: ['ADMISSION_DAY', 'IN_STAY'], ...more }],
    },
    links: [LINK, ...links],
  });
  const [first, repeat] = document.entities.filter(({ tag }) => tag === 'EVENT');
  first!.given = [{ side: 'start', origin: 'admission', earliest: -3, latest: -3 }];
  repeat!.stay!.start = { ...UNSURE_START, UNKNOWN: 0 };
  return new Interpretation(document).placementOf(id).start.admission;
}

it('a problem that goes on keeps its dated onset', () => {
  expect(startOfRepeat('She still had persistent fevers.', 'persistent fevers')).toEqual([-3, -3]);
});

it.each<[string, string, string, GivenEvent]>([
  ['a recurrence', 'She had recurrent fever.', 'recurrent fever', {}],
  ['a single spike', 'She spiked a fever.', 'fever#2', { zones: ['ADMISSION_DAY'] }],
  ['a denial', 'She has no fever.', 'fever#2', { polarity: 'NEG' }],
])('%s does not', (_, rest, id, more) => {
  expect(startOfRepeat(rest, id, more)).toEqual([0, 0]);
});

it('nor does a mention with a day of its own', () => {
  const links: Given['links'] = [['hospital day 3', 'OVERLAP', 'fever#2']];
  expect(startOfRepeat('On hospital day 3 fever returned.', 'fever#2', {}, links)).toEqual([0, 0]);
});

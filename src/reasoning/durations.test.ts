import { expect, it } from 'vitest';
import { documentOf, type Given } from '../../tests/support/documents';
import { measuredEvents } from './durations';
import { Interpretation } from './interpretation';

it.each<[string, Given['events'], string[]]>([
  [
    'A 2-day history of fever and cough, then rash.',
    { fever: 'PROBLEM', cough: 'PROBLEM', rash: 'PROBLEM' },
    ['fever', 'cough'],
  ],
  ['She had cough and chills for five days.', { cough: 'PROBLEM', chills: 'PROBLEM' }, ['chills', 'cough']],
  ['Aspirin, and heparin for five days.', { Aspirin: 'TREATMENT', heparin: 'TREATMENT' }, ['heparin']],
  ['No fever for five days.', { fever: ['PROBLEM', { polarity: 'NEG' }] }, []],
])('%s', (text, events, measured) => {
  expect(measuredEvents(text, documentOf(text, { events }).entities).map(({ id }) => id)).toEqual(measured);
});

it('a history that ends at admission dates its onset', () => {
  const document = documentOf('She has had fever for five days.', { events: { fever: 'PROBLEM' } });
  const given = [{ side: 'end', origin: 'admission', earliest: 0, latest: 0 } as const];
  const entities = document.entities.map((entity) => (entity.tag === 'TIMEX3' ? { ...entity, given } : entity));
  expect(new Interpretation({ ...document, entities }).placementOf('fever').start.admission).toEqual([-5, -5]);
});

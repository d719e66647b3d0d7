import { EVENT_TYPES, TIME_TYPES } from '../../document/labels';
import type { Entity } from '../../document/types';
import { type Dialect, vocabulary } from '../dialect';

/** MACCROBAT's types, where one of ours is near. */
const EVENTS = {
  Sign_symptom: 'PROBLEM',
  Disease_disorder: 'PROBLEM',
  Diagnostic_procedure: 'TEST',
  Medication: 'TREATMENT',
  Therapeutic_procedure: 'TREATMENT',
  Clinical_event: 'OCCURRENCE',
};
const UNSURE = /^(?:UNCERTAIN|MAYBE_)/;

/** Keys of an item's properties that are no attributes. A brat name has no spaces, so they cannot clash. */
export const [TYPE, EVENT_ID, EVENT_ARGUMENTS, SET] = ['span type', 'event id', 'event arguments', 'set line'];

/** Marks a span that was split only because brat allows no line break inside a fragment. */
export const UNBROKEN = 'Unbroken';

const polarity = vocabulary('POLARITY', { POS: '' });
const modality = vocabulary('MODALITY', { FACTUAL: '' });

export const DIALECT: Dialect = {
  EVENT: {
    type: vocabulary(TYPE, {}, EVENTS),
    polarity: {
      ...polarity,
      read: (given) => ('Negation' in given || 'Negated' in given ? 'NEG' : polarity.read(given)),
    },
    modality: {
      ...modality,
      read: (given) =>
        modality.read(given) ?? (UNSURE.test(given.POLARITY ?? '') || 'Speculation' in given ? 'POSSIBLE' : undefined),
    },
    experiencer: vocabulary('EXPERIENCER', { PATIENT: '' }),
  },
  TIMEX3: { type: vocabulary(TYPE), value: vocabulary('VALUE'), mod: vocabulary('MOD', { NA: '' }) },
};

export function tagOf(type: string, isEvent: boolean): Entity['tag'] {
  const among = (names: readonly string[]) => names.includes(type.toUpperCase());
  if (among([...TIME_TYPES, 'TIMEX3'])) return 'TIMEX3';
  return isEvent || Object.hasOwn(EVENTS, type) || among([...EVENT_TYPES, 'EVENT']) ? 'EVENT' : 'OTHER';
}

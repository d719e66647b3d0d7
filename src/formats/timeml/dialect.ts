import type { Properties } from '../../document/types';
import { type Dialect, vocabulary } from '../dialect';

const UNKNOWN_DAY = 'XXXX-XX-XX';

export const DIALECT: Dialect = {
  EVENT: {
    type: vocabulary(
      'class',
      {
        PROBLEM: 'STATE',
        TEST: 'OCCURRENCE',
        TREATMENT: 'OCCURRENCE',
        CLINICAL_DEPT: 'OCCURRENCE',
        EVIDENTIAL: 'REPORTING',
      },
      { OCCURRENCE: 'OCCURRENCE', STATE: 'OCCURRENCE' },
    ),
    polarity: vocabulary('polarity'),
    modality: vocabulary(
      'modality',
      { FACTUAL: '', POSSIBLE: 'may', CONDITIONAL: 'would', PROPOSED: 'should' },
      { might: 'POSSIBLE', could: 'POSSIBLE' },
    ),
  },
  TIMEX3: {
    type: vocabulary('type', { FREQUENCY: 'SET' }),
    value: {
      property: 'value',
      // A value is required, and a SET gives only its period.
      write: (value) => (/^(?:T|$)/.test(value) ? UNKNOWN_DAY + value : value.replace(/^R\d*/, '') || 'PXX'),
      read: ({ value }) => value,
    },
    mod: vocabulary(
      'mod',
      { NA: '', MORE: 'MORE_THAN', LESS: 'LESS_THAN', MIDDLE: 'MID' },
      { EQUAL_OR_MORE: 'MORE', EQUAL_OR_LESS: 'LESS' },
    ),
  },
};

/** The attributes of an event that stand on its MAKEINSTANCE. */
export const INSTANCE_ATTRIBUTES = ['polarity', 'modality'];

/** The attributes that name a link's ends: an instance of an event, or a time. */
export const FROM = ['eventInstanceID', 'timeID'] as const;
export const TO = ['relatedToEventInstance', 'relatedToTime', 'subordinatedEventInstance'] as const;

/** The `kept` type of a child of the root that holds text. */
export const PART = 'part';

/** TimeML allows no attributes of our own, but any element may have a comment. */
export function withExtrasInComment(properties: Properties): Properties {
  const entries = Object.entries(properties);
  const extras = entries.filter(([name]) => name.startsWith('chartline'));
  const standard = Object.fromEntries(entries.filter(([name]) => !name.startsWith('chartline')));
  return extras.length > 0 ? { ...standard, comment: String(new URLSearchParams(extras)) } : standard;
}

export function withExtrasFromComment({ comment, ...properties }: Partial<Properties>): Properties {
  const more = comment?.startsWith('chartline')
    ? Object.fromEntries(new URLSearchParams(comment))
    : comment && { comment };
  return { ...(properties as Properties), ...more };
}

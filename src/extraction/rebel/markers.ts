import type { EntityType, Relation } from '../../document/labels';

/** REBEL's own tokens, each with the words that its embedding starts from. */
export const MARKERS = {
  '<triplet>': 'next',
  '<first>': 'from',
  '<last>': 'until',
  '<tail>': 'and',
  '<prob>': 'problem disease',
  '<test>': 'test examination',
  '<tret>': 'treatment drug',
  '<dept>': 'department hospital',
  '<evid>': 'showed reported',
  '<occu>': 'event happened',
  '<date>': 'date day',
  '<time>': 'time hour',
  '<dura>': 'duration weeks',
  '<freq>': 'frequency daily',
  'followed by': 'followed before',
  follows: 'follows after',
  'same as': 'same during',
  'unrelated to': 'unrelated unknown',
} as const;

export type Marker = keyof typeof MARKERS;

export const TYPE_MARKERS: Record<EntityType, Marker> = {
  PROBLEM: '<prob>',
  TEST: '<test>',
  TREATMENT: '<tret>',
  CLINICAL_DEPT: '<dept>',
  EVIDENTIAL: '<evid>',
  OCCURRENCE: '<occu>',
  DATE: '<date>',
  TIME: '<time>',
  DURATION: '<dura>',
  FREQUENCY: '<freq>',
};

export const RELATION_PHRASES: Record<Relation, Marker> = {
  BEFORE: 'followed by',
  AFTER: 'follows',
  OVERLAP: 'same as',
  VAGUE: 'unrelated to',
};

const MARKER_ORDER = Object.keys(MARKERS);

export function markerId(marker: Marker): number {
  return MARKER_ORDER.indexOf(marker);
}

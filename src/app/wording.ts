/** The words that the app uses for the models' labels. */
import type { Modality } from '../document/labels';
import { SCHEME_IDS, type SchemeId, SCHEMES } from '../document/schemes';
import type { Entity, Review, Source } from '../document/types';

export const TYPE_NAMES: Record<Entity['type'], string> = {
  PROBLEM: 'Problem',
  TEST: 'Test',
  TREATMENT: 'Treatment',
  CLINICAL_DEPT: 'Place',
  EVIDENTIAL: 'Reporting verb',
  OCCURRENCE: 'Other event',
  DATE: 'Date',
  TIME: 'Time of day',
  DURATION: 'Duration',
  FREQUENCY: 'Frequency',
  OTHER: 'Other label',
};

/** A link label of any scheme. */
export function labelWords(label: string): string {
  return label === 'OVERLAP'
    ? 'overlaps'
    : label === 'VAGUE'
      ? 'not stated'
      : label.toLowerCase().replace(/[_-]/g, ' ');
}

export const ENGINE_NAMES: Record<Source, string> = {
  wisteria: 'WISTERIA',
  rebel: 'REBEL',
  grammar: 'the time grammar',
};

export const REVIEW_NAMES: Record<Review, string> = {
  accepted: 'Accepted',
  corrected: 'Corrected',
  rejected: 'Rejected',
  made: 'Made',
  imported: 'Imported',
};

export const SCHEME_NAMES = Object.fromEntries(SCHEME_IDS.map((id) => [id, SCHEMES[id].name])) as Record<
  SchemeId,
  string
>;

const MODALITY_NAMES: Record<Modality, string | null> = {
  FACTUAL: null,
  POSSIBLE: 'possible',
  CONDITIONAL: 'conditional',
  PROPOSED: 'planned',
};

/** What keeps an event from being a plain fact about the patient. */
function qualifiersOf(entity: Entity): string[] {
  if (entity.tag !== 'EVENT') return [];
  const { polarity, modality, experiencer } = entity;
  return [
    polarity === 'NEG' ? 'negated' : null,
    MODALITY_NAMES[modality],
    experiencer === 'OTHER' ? 'not the patient' : null,
  ].filter((word) => word !== null);
}

export function describeEntity(entity: Entity): string {
  return [entity.label ?? TYPE_NAMES[entity.type], ...qualifiersOf(entity)].join(', ');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(probability: number): string {
  return `${Math.round(probability * 100)}%`;
}

/** A dash stands for a figure that has nothing to be measured on. */
export function figure(value: number | null | undefined, digits = 2): string {
  return value === null || value === undefined || Number.isNaN(value) ? '–' : value.toFixed(digits);
}

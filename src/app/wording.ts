/** The words that the app uses for the models' labels. */
import type { Engine, EntityType, Modality, Relation } from '../document/labels';
import type { Entity } from '../document/types';

export const TYPE_NAMES: Record<EntityType, string> = {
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
};

export const RELATION_NAMES: Record<Relation, string> = {
  BEFORE: 'before',
  AFTER: 'after',
  OVERLAP: 'overlaps',
  VAGUE: 'not stated',
};
export const ENGINE_NAMES: Record<Engine, string> = { wisteria: 'WISTERIA', rebel: 'REBEL' };

const MODALITY_NAMES: Record<Modality, string | null> = {
  FACTUAL: null,
  POSSIBLE: 'possible',
  CONDITIONAL: 'conditional',
  PROPOSED: 'planned',
};

/** What keeps an event from being a plain fact about the patient. */
export function qualifiersOf(entity: Entity): string[] {
  if (entity.tag !== 'EVENT') return [];
  const { polarity, modality, experiencer } = entity;
  return [
    polarity === 'NEG' ? 'negated' : null,
    MODALITY_NAMES[modality],
    experiencer === 'OTHER' ? 'not the patient' : null,
  ].filter((word) => word !== null);
}

export function describeEntity(entity: Entity): string {
  return [TYPE_NAMES[entity.type], ...qualifiersOf(entity)].join(', ');
}

export function percent(probability: number): string {
  return `${Math.round(probability * 100)}%`;
}

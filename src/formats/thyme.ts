/** What THYME and its relative E3C share. They spell their attributes differently. */
import type { Entity } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import { type Dialect, vocabulary } from './dialect';

interface Spelling {
  eventType: string;
  polarity: string;
  modality: string;
  timeClass: string;
  value: string;
  conditional: string;
  proposed: string;
}

export function thymeDialect(names: Spelling): Dialect {
  const plain = { PROBLEM: 'N/A', TEST: 'N/A', TREATMENT: 'N/A', CLINICAL_DEPT: 'N/A', OCCURRENCE: 'N/A' };
  const modalities = {
    FACTUAL: 'ACTUAL',
    POSSIBLE: 'HEDGED',
    PROPOSED: names.proposed,
    CONDITIONAL: names.conditional,
  };
  return {
    EVENT: {
      type: vocabulary(names.eventType, plain),
      polarity: vocabulary(names.polarity),
      modality: vocabulary(names.modality, modalities, { GENERIC: 'CONDITIONAL' }),
    },
    TIMEX3: {
      type: vocabulary(names.timeClass, { FREQUENCY: 'SET' }, { QUANTIFIER: 'FREQUENCY' }),
      value: vocabulary(names.value),
    },
  };
}

/** How an event stands to the writing of the note, taken to be the day of discharge. Undefined where that is open. */
export function documentTimeRelation({ id }: Entity, interpretation: Interpretation) {
  const { start, end } = interpretation.placementOf(id);
  if (start.discharge[0] > 0) return 'AFTER';
  if (end.discharge[0] >= 0)
    return start.discharge[1] < 0 ? 'BEFORE/OVERLAP' : start.discharge[1] === 0 ? 'OVERLAP' : undefined;
  return end.discharge[1] <= 0 ? 'BEFORE' : undefined;
}

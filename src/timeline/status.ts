import type { EventEntity } from '../document/types';
import type { Placement } from '../reasoning/placement';
import type { Word } from '../text/segment';

/** Only `happened` is drawn as fact. Each of the others has a list of its own, in this order. */
export const STATUS_NAMES = {
  happened: 'Happened',
  pending: 'Pending',
  planned: 'Planned',
  conditional: 'If needed, or to watch for',
  avoid: 'To avoid',
  allergy: 'Allergies',
  possible: 'Possible, not confirmed',
  denied: 'Denied or ruled out',
  family: 'Family history, or not the patient',
} as const;

export type Status = keyof typeof STATUS_NAMES;

/** Only what happened or is planned has a time worth giving. */
export function hasTime(status: Status): boolean {
  return status === 'happened' || status === 'planned';
}

/** The event's sentence, in lower case, on each side of it. */
export interface EventContext {
  word: Word;
  before: string;
  after: string;
}

const ALLERGIC = /\b(?:allerg\w+|intoleran\w+|anaphylaxis)(?: (?:to|of|includes?)|:) (?:[\w-]+,? (?:and )?){0,4}$/;
const STILL_TO_COME =
  /^(?:(?!\b(?:was|were|is|are|but|with|showed)\b|[\d;])[^])*?\b(?:(?:is|are|was|were|remains?) )?(?:(?:still|currently) )?(?:pending|awaited|not (?:yet )?back)\b/;

export function statusOf(event: EventEntity, { word, before, after }: EventContext, { start }: Placement): Status {
  if (event.experiencer === 'OTHER' || word.section === 'FAMILY_HISTORY') return 'family';
  if (event.type === 'TEST' && (STILL_TO_COME.test(after) || /\bpending\b[^.;]*: (?:[^.;]*, )?$/.test(before)))
    return 'pending';
  if (event.modality === 'CONDITIONAL') return 'conditional';
  if (event.polarity === 'NEG')
    return word.section === 'INSTRUCTIONS' && event.type !== 'PROBLEM' && start.discharge[0] >= 0 ? 'avoid' : 'denied';
  if (ALLERGIC.test(before) || (word.section === 'ALLERGIES' && ['PROBLEM', 'TREATMENT'].includes(event.type)))
    return 'allergy';
  if (event.modality === 'POSSIBLE') return 'possible';
  // A summary is written at discharge, so nothing after that has happened yet.
  return event.modality === 'PROPOSED' || start.discharge[0] > 0 ? 'planned' : 'happened';
}

/** Finds the operation that postoperative days are counted from. */
import type { EventEntity } from '../document/types';
import type { Section } from '../text/sections';
import type { Word } from '../text/segment';
import type { NoteContext, TimeMention } from './note-context';

const OPERATION_WORD = new RegExp(
  `^(?:\\w+(?:ectom|otom|ostom|plast|pex|rrhaph)(?:y|ies)|\\w+desis|${
    'surgery|operations?|operated|operating|reoperation|theatre|procedure|repair(?:ed)?|resect(?:ion|ed)|replace(?:ment|d)|bypass|cabg|avr|mvr|tavr|orif|turp|tah|tka|tha|' +
    'transplant(?:ation|ed)?|fusion|fixation|nailing|pinning|amputation|excision|debridement|washout|exploration|reconstruction|revision|decompression|' +
    'laparoscopy|whipple|ca?esarean|delivery|delivered'
  })$`,
  'i',
);
/** These date a procedure that the list above has no name for. */
const PROCEDURE_VERB = /^(?:underwent|performed|done|implanted|placed|inserted|pinned|fixed|removed|drained|stented)$/i;
const NOT_THIS_STAY: Section[] = [
  'PAST_HISTORY',
  'FAMILY_HISTORY',
  'SOCIAL_HISTORY',
  'INSTRUCTIONS',
  'DISCHARGE_MEDICATIONS',
];

export interface Operation {
  word: Word;
  /** Known only by a verb such as "underwent", so it may be a lesser procedure. */
  unnamed: boolean;
  event: EventEntity | undefined;
  /** The time that its sentence gives it. */
  time: TimeMention | undefined;
}

function countsFromOperation({ expression: { meaning } }: TimeMention): boolean {
  return meaning.kind === 'moment' && meaning.day !== null && 'base' in meaning.day && meaning.day.base === 'operation';
}

export function findOperations(context: NoteContext): Operation[] {
  return context.words.flatMap((word) => {
    const unnamed = PROCEDURE_VERB.test(word.text);
    if (!(unnamed || OPERATION_WORD.test(word.text)) || NOT_THIS_STAY.includes(word.section)) return [];
    const next = context.eventAfter(word.start);
    const event = next && next.start < word.end ? next : undefined;
    // A planned one counts: the note's postoperative days show that it took place.
    if (event && (event.polarity === 'NEG' || event.experiencer === 'OTHER' || event.type === 'PROBLEM')) return [];
    const gap = ({ entity }: TimeMention) => Math.max(entity.start - word.end, word.start - entity.end);
    const [time] = context
      .momentsIn(word.sentence)
      .filter((mention) => !mention.expression.looksAhead && !countsFromOperation(mention))
      .sort((a, b) => gap(a) - gap(b));
    return [{ word, unnamed, event, time }];
  });
}

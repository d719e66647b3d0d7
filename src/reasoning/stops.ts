/** Finds the treatments that a note says were stopped or held. */
import { type EventEntity, happened } from '../document/types';
import type { Word } from '../text/segment';
import { wordsCovering } from '../text/words';

export interface Stop {
  kind: 'stopped' | 'held' | 'removed';
  /** The event that is the stopping itself, if the models marked it. */
  by?: string;
}

const KINDS: [Stop['kind'], RegExp][] = [
  ['held', /^(?:held|withheld|hold|holding|paused|suspended|interrupted)$/i],
  [
    'stopped',
    /^(?:stop|stopped|stopping|discontinue|discontinued|discontinuing|discontinuation|ceased|withdrawn|completed|finished)$/i,
  ],
  ['removed', /^(?:removed|pulled)$/i],
];
const AUXILIARY =
  /^(?:was|were|is|are|has|have|had|been|then|later|subsequently|initially|therefore|also|both|all|eventually|temporarily|being|on|:|-)$/i;
const WITHIN_A_LIST = /^(?:,|and|the|his|her|their|home|of|a|course|mg|mcg|units|[\d.]+)$/i;
const NOT_DONE = /^(?:not|never|be|to|if|until|without)$/i;

/** Reads "X and Y were held" backwards from the verb, and "we stopped X and Y" forwards. */
export function findStops(words: readonly Word[], events: readonly EventEntity[]): Map<string, Stop> {
  const eventAt = new Map<number, EventEntity>();
  for (const event of events) {
    const span = wordsCovering(words, event);
    for (let index = span?.first ?? 0; span && index <= span.last; index++) eventAt.set(index, event);
  }
  const stops = new Map<string, Stop>();
  words.forEach(({ text, sentence }, verb) => {
    const kind = KINDS.find(([, verbs]) => verbs.test(text))?.[0];
    const by = eventAt.get(verb);
    if (!kind || NOT_DONE.test(words[verb - 1]?.text ?? '') || (by && !happened(by))) return;
    const treatmentsFrom = (start: number, step: number, justOne: boolean) => {
      const found = new Set<EventEntity>();
      for (let index = start; words[index]?.sentence === sentence; index += step) {
        const event = eventAt.get(index);
        if (event?.type === 'TREATMENT' && event !== by) found.add(event);
        else if (!WITHIN_A_LIST.test(words[index]!.text) || (justOne && found.size > 0)) break;
      }
      return [...found];
    };
    let subject = verb - 1;
    while (AUXILIARY.test(words[subject]?.text ?? '')) subject--;
    const auxiliaries = words.slice(subject + 1, verb).map((word) => word.text);
    const subjects = treatmentsFrom(
      subject,
      -1,
      auxiliaries.some((word) => /^(?:was|is|has)$/i.test(word)),
    );
    for (const { id } of subjects.length > 0 ? subjects : treatmentsFrom(verb + 1, 1, false))
      stops.set(id, { kind, by: by?.id });
  });
  return stops;
}

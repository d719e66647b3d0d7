import type { Meaning } from '../meaning';
import { hedge, length } from './amounts';
import { frequency } from './frequencies';
import { moments } from './moments';
import { either, maybe, pattern, type Rule, sequence } from './rules';

/** Where two readings are equally long, the earlier one here wins. */
const plain = either<Meaning>(length, frequency, moments);

export const timeExpression: Rule<Meaning> = sequence(
  [maybe(hedge), plain, maybe(/or +so/)],
  ([hedged, meaning, orSo]) => {
    // "Up to 3/4" and "under March" are no hedges of a date.
    const isAmount = meaning.kind !== 'moment' || meaning.day?.kind === 'shift';
    if (hedged && hedged !== 'APPROX' && !isAmount) return null;
    return { ...meaning, mod: hedged ?? (orSo ? 'APPROX' : meaning.mod) };
  },
);

const nextNumber = pattern(
  /(?<=(?:-|\b(?:and|to|through) ))#?(\d\d?)(?:st|nd|rd|th)?(?= ?(?:[.,;:)\n]|$)| (?:s?he|the|with|for|when)\b)/,
  Number,
);

/** The second day of "June 14-16" or "hospital days 2 and 3", which takes the rest of its meaning from the first. */
export function continuation({ meaning, text }: { meaning: Meaning; text: string }): Rule<Meaning> {
  const first = Number(/[a-z] #?(\d+)(?:st|nd|rd|th)?$/.exec(text)?.[1]);
  return sequence([nextNumber], ([second]) => {
    if (meaning.kind !== 'moment' || !(second > first)) return null;
    if (meaning.day?.kind === 'numbered')
      return { ...meaning, day: { ...meaning.day, days: meaning.day.days + second - first } };
    return meaning.day?.kind === 'calendar' && meaning.day.day === first
      ? { ...meaning, day: { ...meaning.day, day: second } }
      : null;
  });
}

import type { Entity, EventEntity } from '../document/types';

const NUMBER = String.raw`\d+(?:[.,/-]\d+)*`;
const DOSE = new RegExp(
  String.raw`^ (?:\(|at |of )?(${NUMBER} ?(?:mg|mcg|µg|g|gm|grams?|units?|meq|ml|puffs?)\b(?:/(?:kg|h|hr|day|min))*)`,
  'i',
);
const VALUE = new RegExp(
  String.raw`^(?:[:=]| (?:level|count|was|were|is|of|at|to|now|had|elevated|low|peaked|rose|fell|dropped|improved))* ?([<>]?${NUMBER}(?: ?%| ?(?:mg/dl|g/dl|mmol/l|meq/l|mmhg|bpm|kg|°[cf]?))?)(?![\w-])`,
  'i',
);
const ROUTE = /^[ ,]*(?:(?:p\.?o\.?|i\.?v\.?|by mouth|orally|subcutaneously|one|tablet) *)*$/i;
const LOOK_AHEAD = 60;

/** A test's value, or a treatment's dose and frequency, as the note writes it. `next` is the following entity. */
export function detailOf(text: string, event: EventEntity, next: Entity | undefined): string | null {
  const plain = (from: number, to: number) => text.slice(from, to).replace(/\s+/g, ' ');
  const after = plain(event.end, Math.min(next?.start ?? Infinity, event.end + LOOK_AHEAD));
  // A figure that starts a line numbers the next item of a list.
  if (/^[ \t]*[\r\n]+\s*\d+[.)]\s/.test(text.slice(event.end, event.end + LOOK_AHEAD))) return null;
  if (event.type === 'PROBLEM' && /^ (?:at|of) \d\d?(?![\d/]|\.\d)/.test(after)) return null; // an age
  if (event.type !== 'TREATMENT')
    return ['TEST', 'PROBLEM'].includes(event.type) ? (VALUE.exec(after)?.[1] ?? null) : null;
  const dose = DOSE.exec(after);
  const frequency =
    next?.type === 'FREQUENCY' &&
    next.start - event.end < LOOK_AHEAD &&
    ROUTE.test(after.slice(dose?.[0].length)) &&
    plain(next.start, next.end);
  return [dose?.[1], frequency].filter(Boolean).join(' ') || null;
}

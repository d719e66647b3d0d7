import { type Amount, type Base, type Day, exactly, type NumberedDay, type ShiftedDay } from '../meaning';
import { amount, spelledUnit } from './amounts';
import { weekday } from './dates';
import { ordinal, whole } from './numbers';
import { either, maybe, sequence, table } from './rules';

const OWNER = '(?:(?:the|his|her|their|this|that) +)?';

export const landmark = table<Base>({
  [`${OWNER}(?:(?:hospital|current|present) +)?(?:admission|admit|presentation|arrival|hospitali[sz]ation)|coming in|(?:he|she|they) +(?:came in|presented|(?:was|were) admitted)`]:
    'admission',
  [`${OWNER}(?:hospital +)?(?:discharge|d/c)|going home|(?:he|she) +(?:left|went home|was discharged)`]: 'discharge',
  [`${OWNER}(?:surgery|operation|procedure|delivery)`]: 'operation',
  [`${OWNER}birth`]: 'birth',
  'now|today': 'now',
  '(?:that|this|then)(?= *[.,;]| +(?:he|she|the|it|his|her|an?)\\b)': 'narrative',
});

export type Reference = Pick<ShiftedDay, 'base' | 'direction'>;

const side = table({ 'prior +to|before|preceding': -1, 'after|following|post-?': 1 });

/** What follows an amount or a weekday to say where it is counted from. */
export const reference = either<Reference>(
  sequence([side, landmark], ([direction, base]) => ({ base, direction })),
  sequence([/from/, landmark], ([, base]) => ({ base, direction: 1 as const })),
  table<Reference>({
    'ago|back(?! +pain)': { base: 'now', direction: -1 },
    pta: { base: 'admission', direction: -1 },
    'later|afterwards?|thereafter|after(?= *[.,;])': { base: 'narrative', direction: 1 },
    'earlier|previously|beforehand|(?:prior|before)(?= *[.,;)]| +(?:and|but|with)\\b)': {
      base: 'narrative',
      direction: -1,
    },
    'post-?op(?:eratively)?|post-?partum': { base: 'operation', direction: 1 },
    'pre-?op(?:eratively)?': { base: 'operation', direction: -1 },
    "'? *time(?= *[.,;)]| +(?:for|with|to)\\b)": { base: 'now', direction: 1 },
  }),
  sequence([side], ([direction]) => ({ base: 'named' as const, direction })),
);

export function shift(base: Base, days: number): ShiftedDay {
  return { kind: 'shift', base, direction: days < 0 ? -1 : 1, amount: exactly(Math.abs(days), 'day') };
}

const shifted = (length: Amount, from: Reference): ShiftedDay => ({ kind: 'shift', ...from, amount: length });

/** The words that point at a neighbouring day, week or weekday. */
export const neighbour = table<Reference>({
  '(?:the +)?(?:very +)?(?:next|following|subsequent)(?= +(?:day|morning|afternoon|evening|night|am))|the +(?:next|following|subsequent)':
    { base: 'narrative', direction: 1 },
  '(?:the +)?(?:previous|preceding|prior)': { base: 'narrative', direction: -1 },
  'last|this +past': { base: 'now', direction: -1 },
  'next|this +coming': { base: 'now', direction: 1 },
});

const COUNTED_FROM = table<NumberedDay['base']>({
  'hospital|hosp\\.?|inpatient': 'admission',
  'post[ -]?op(?:erative)?\\.?|post[ -]?(?:partum|procedure|surgical|transplant)': 'operation',
});
const dayNumber = sequence([maybe(/#|number|no\.?|-/), whole], ([, count]) => count);
/** Hospital days start at 1. The day of the operation and the day of birth are 0, but the "first day of life" is birth. */
const numbered = (base: NumberedDay['base'], count: number): NumberedDay => ({
  kind: 'numbered',
  base,
  days: base === 'admission' || base === null ? count - 1 : count,
});
const ofWhat = table<NumberedDay['base']>({
  [`of +${OWNER}(?:hospitali[sz]ation|admission|(?:hospital +)?stay)`]: 'admission',
  'of +life': 'birth',
  'post-?op(?:eratively)?|post-?partum': 'operation',
});

const numberedDay = either<NumberedDay>(
  sequence([COUNTED_FROM, /days?/, dayNumber], ([base, , count]) => numbered(base, count)),
  sequence(
    [table({ hd: 'admission', 'pod|ppd|p\\.o\\.d\\.': 'operation', 'dol|day +of +life': 'birth' }), dayNumber],
    ([base, count]) => numbered(base, count),
  ),
  sequence([/day/, dayNumber, maybe(ofWhat)], ([, count, base]) => numbered(base ?? null, count)),
  sequence([maybe(/the|his|her/), ordinal, COUNTED_FROM, /day/], ([, count, base]) => numbered(base, count)),
  sequence([maybe(/the|his|her/), ordinal, /day/, maybe(ofWhat)], ([, count, , base]) =>
    numbered(base ?? null, base === 'birth' ? count - 1 : count),
  ),
);

export const relativeDay = either<Day>(
  numberedDay,
  table({
    today: shift('now', 0),
    yesterday: shift('now', -1),
    tomorrow: shift('now', 1),
    'the day before yesterday': shift('now', -2),
    'the day after tomorrow': shift('now', 2),
    '(?:later +)?(?:that|(?:the|that) +same|(?<=^|[.,;] |\\bon )same(?! day surgery)) +(?:day|date)': shift(
      'narrative',
      0,
    ),
  }),
  sequence([amount, reference], ([length, from]) => shifted(length, from)),
  // "The night before" also names a part of the day, and is read with those.
  sequence([/the(?! night)|(?=day (?:before|after|prior))/, spelledUnit, reference], ([, unit, from]) =>
    shifted(exactly(1, unit), from),
  ),
  sequence([/the/, ordinal, /day/, reference], ([, count, , from]) => shifted(exactly(count, 'day'), from)),
  sequence([/(?:the +)?day +of|the +(?:time|date) +of(?! birth)/, landmark], ([, base]) => shift(base, 0)),
  sequence([neighbour, table({ day: 'day', 'week|wk': 'week', month: 'month', 'year|yr': 'year' })], ([from, unit]) =>
    unit === 'day' && from.base === 'now' ? null : { ...shifted(exactly(1, unit), from), wholeUnit: unit !== 'day' },
  ),
  sequence([/(?:earlier +)?this/, table({ month: 'month', year: 'year' })], ([, unit]) => ({
    ...shifted(exactly(0, unit), { base: 'now', direction: -1 }),
    wholeUnit: true,
  })),
  sequence([maybe(/this/), weekday], ([, day]) => ({ kind: 'weekday' as const, weekday: day })),
  sequence([neighbour, weekday], ([from, day]) => ({ kind: 'weekday' as const, weekday: day, from })),
  sequence([/the/, weekday, reference], ([, day, from]) => ({ kind: 'weekday' as const, weekday: day, from })),
);

import { type Amount, exactly, type Meaning, middleOf, periodOf, type Unit } from '../meaning';
import { amount, modOf, spelledUnit, unit } from './amounts';
import { weekday } from './dates';
import { numberOrRange, ordinal, whole } from './numbers';
import { either, maybe, pattern, sequence, table } from './rules';

const every = (interval: Amount) => `R${periodOf(interval)}`;

/** Doses a day are given as the hours between them, as i2b2 does. */
function timesPer(count: number, per: Unit): string {
  if (count === 1) return every(exactly(1, per));
  if (per === 'day' && 24 % count === 0) return every(exactly(24 / count, 'hour'));
  return `R${Math.round(count)}${periodOf(exactly(1, per))}`;
}

/** Latin abbreviations, with or without their full stops. */
const dotted = (...names: string[]) => names.map((name) => `${[...name].join('\\.? ?')}(?:(?<=\\..)\\.)?`).join('|');

const adverb = table<Unit>({
  hourly: 'hour',
  'daily|nightly': 'day',
  weekly: 'week',
  monthly: 'month',
  'yearly|annually': 'year',
});
const times = either(
  table({ once: 1, twice: 2, thrice: 3 }),
  sequence([numberOrRange, /times?|x/], ([count]) => middleOf(count)),
);
const per = either(
  adverb,
  sequence([/an?|per|each|every|\//, either(spelledUnit, table({ d: 'day' }))], ([, name]) => name),
);
const EVERY = /every|each|q\.?/;
const weekdays = sequence(
  [weekday, /s?(?:[,/-]|and)/, weekday, maybe(sequence([/s?(?:,? *and|[,/-])/, weekday], () => 1))],
  ([, , , third]) => 2 + (third ?? 0),
);

const value = either<string>(
  table({
    [`${dotted('qd', 'od', 'qhs', 'hs', 'qam', 'qpm', 'om')}|q\\.? ?(?:day|daily)|everyday|mane|nocte|at +(?:bedtime|night)|(?:every|each) +(?:morning|evening|afternoon)`]:
      'RP1D',
    [dotted('bid', 'bd')]: 'RPT12H',
    [`${dotted('tid', 'tds')}|(?:with|before|after) +meals|(?:every|each) +shift`]: 'RPT8H',
    [dotted('qid', 'qds')]: 'RPT6H',
    [`${dotted('qod')}|alternate +days`]: 'RP2D',
    'qweek(?:ly)?|qwk': 'RP1W',
    '(?:every|each) +waking +hour': 'RPT1H',
    fortnightly: 'RP2W',
    'mwf|m/w/f|tts|tiw': 'R3P1W',
    '(?:every|each) meal': 'R3P1D',
  }),
  sequence([maybe(sequence([times, maybe(/-/)], ([count]) => count)), per], ([count, name]) =>
    timesPer(count ?? 1, name),
  ),
  sequence([/q\.?|every/, numberOrRange, /[.-]/, unit], ([, count, , name]) => every({ count, unit: name })),
  sequence([/q\.?/, spelledUnit], ([, name]) => every(exactly(1, name))),
  pattern(/q\.? ?(2|3|4|6|8|12|24)/, (hours) => every(exactly(Number(hours), 'hour'))),
  sequence([EVERY, either(table({ other: 2 }), ordinal), spelledUnit], ([, count, name]) =>
    every(exactly(count, name)),
  ),
  sequence([numberOrRange, /-?hourly/], ([count]) => every({ count, unit: 'hour' })),
  sequence([EVERY, weekday], () => 'RP1W'),
  table({ '(?:mon|tues|wednes|thurs|fri|satur|sun)days': 'RP1W' }),
  sequence([maybe(EVERY), weekdays], ([, count]) => (count === 3 ? timesPer(count, 'week') : null)),
  sequence([EVERY, weekdays], ([, count]) => timesPer(count, 'week')),
  sequence([whole, /(?:day|morning|afternoon|evening|night)s +(?:a|per) +week/], ([count]) => timesPer(count, 'week')),
  sequence([/x|×|times/, whole], ([, count]) => `R${count}`),
  sequence([whole, /(?:total )?(?:doses|occasions?)/], ([count]) => `R${count}`),
  sequence([times], ([count]) => `R${Math.round(count)}`),
);

export const frequency = either<Meaning>(
  sequence([EVERY, amount], ([, interval]) => ({
    kind: 'frequency' as const,
    value: every(interval),
    mod: modOf(interval),
  })),
  sequence([value], ([found]) => ({ kind: 'frequency' as const, value: found })),
);

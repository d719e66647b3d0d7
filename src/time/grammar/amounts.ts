import type { TimeMod } from '../../document/labels';
import { type Amount, exactly, type Meaning, type Unit } from '../meaning';
import { number, numberOrRange } from './numbers';
import { either, maybe, pattern, sequence, table } from './rules';

const SPELLED_UNITS: Record<string, Unit> = {
  'seconds|secs?': 'second',
  'minutes?|mins?': 'minute',
  'hours?|hrs?': 'hour',
  'days?|nights?': 'day',
  'weeks?|wks?': 'week',
  'months?|mos?|mths?': 'month',
  'years?|yrs?': 'year',
};

export const spelledUnit = table(SPELLED_UNITS);
export const unit = either(
  spelledUnit,
  table({
    '(?<=\\d[ .-]*)h': 'hour',
    '(?<=\\d[ .]*)d': 'day',
    '(?<=\\d)w': 'week',
    '(?<=\\d)y': 'year',
    '(?<=\\d[ -]*)second': 'second',
  }),
);

/** British shorthand: 3/7 is three days, 2/52 two weeks, 4/12 four months. Only its neighbours tell it from a date. */
const shorthand = pattern(
  /(?=\d+\/52|\d+\/\d+ +(?:history|hx|h\/o|ago|course|prior|before|later)|(?<=\b(?:for|over|x|in|past|last) *))(\d{1,2})\/(7|52|12)/,
  (count, parts) => exactly(Number(count), parts === '7' ? 'day' : parts === '52' ? 'week' : 'month'),
);

const counted = sequence([numberOrRange, maybe(/-|more|further|additional|full/), unit], ([count, , name]): Amount => ({
  count,
  unit: name,
}));

export const amount = either<Amount>(
  counted,
  shorthand,
  sequence([counted, maybe(/,? *and/), counted], ([large, , small]) =>
    NEXT_SMALLER[large.unit] === small.unit ? { ...large, plus: small } : null,
  ),
  // After a quantity, "a day" is a rate.
  sequence(
    [
      /(?<!(?:\d ?[a-z]{1,5}|tablets?|packs?|drinks|beers|cigarettes|hours) ?)an?|another|a (?:further|full|whole)/,
      spelledUnit,
    ],
    ([, name]) => exactly(1, name),
  ),
  sequence([/(?:an? )?half(?: an?|-)?/, spelledUnit], ([, name]) => exactly(0.5, name)),
  table({ '(?:a )?quarter of an hour': exactly(15, 'minute'), 'three[ -]quarters of an hour': exactly(45, 'minute') }),
  sequence([either(number, table({ 'an?': 1 })), spelledUnit, /and a half/], ([count, name]) =>
    exactly(count + 0.5, name),
  ),
  sequence([/an?/, spelledUnit, /or two/], ([, name]) => ({ count: [1, 2] as const, unit: name })),
  sequence([/(?:a )?couple(?: of)?/, spelledUnit], ([, name]) => ({ count: [1, 3] as const, unit: name })),
  sequence([/(?:a )?few|several|many|some|a number of/, maybe(/more|-/), spelledUnit], ([, , name]) => ({
    count: null,
    unit: name,
  })),
  table({ '(?:a )?fortnight': exactly(2, 'week'), 'a decade': exactly(10, 'year') }),
);

const NEXT_SMALLER: Partial<Record<Unit, Unit>> = {
  year: 'month',
  week: 'day',
  day: 'hour',
  hour: 'minute',
  minute: 'second',
};

export const hedge = table<TimeMod>({
  'about|approximately|approx\\.?|around|roughly|nearly|almost|some|perhaps|circa|~': 'APPROX',
  'more than|greater than|longer than|at least|well over|just over|(?<=\\b(?:for|of) +)over|upwards of|>=?|≥': 'MORE',
  'less than|fewer than|no more than|no longer than|(?:just )?under|up to|at most|<=?|≤': 'LESS',
});

/** A range is approximate in itself. */
export function modOf({ count }: Amount): TimeMod | undefined {
  return count && count[0] !== count[1] ? 'APPROX' : undefined;
}

const RECENT = /(?:the +)?(?:past|last|next|first|following|preceding|previous|initial|final)/;

const bareLength = either<Amount>(
  amount,
  sequence([/x|×|times|another|an? (?:further|additional)/, amount], ([, length]) => length),
  sequence([RECENT, amount], ([, length]) => length),
  sequence(
    [/(?:the +)?past|(?<=\b(?:for|over|during|in) +)the +(?:last|next|first|preceding)/, spelledUnit],
    ([, name]) => exactly(1, name),
  ),
  pattern(/(?:(?<=\bfor +)|recent +)(hour|day|week|month|year)s/, (name) => ({ count: null, unit: name as Unit })),
  table({ '(?<=\\bover +)the weekend': exactly(2, 'day') }),
);

export const length = either<Meaning>(
  sequence([bareLength], ([found]) => ({ kind: 'length' as const, amount: found, mod: modOf(found) })),
  sequence([number, /\+|-?plus|or more/, unit], ([count, , name]) => ({
    kind: 'length' as const,
    amount: exactly(count, name),
    mod: 'MORE' as const,
  })),
);

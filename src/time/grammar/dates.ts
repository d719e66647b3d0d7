import type { CalendarDay } from '../meaning';
import { ordinal } from './numbers';
import { either, maybe, pattern, sequence, table } from './rules';

const MONTHS = [
  'jan(?:uary)?',
  'feb(?:ruary)?',
  'mar(?:ch)?',
  'apr(?:il)?',
  'may',
  'june?',
  'july?',
  'aug(?:ust)?',
  'sep(?:t|tember)?',
  'oct(?:ober)?',
  'nov(?:ember)?',
  'dec(?:ember)?',
];
const WEEKDAYS = [
  'mon(?:day)?',
  'tue(?:s|sday)?',
  'wed(?:s|nesday)?',
  'thu(?:rs?|rsday)?',
  'fri(?:day)?',
  'sat(?:urday)?',
  'sun(?:day)?',
];
const numbered = (names: string[]) => table(Object.fromEntries(names.map((name, index) => [name, index + 1])));

export const weekday = numbered(WEEKDAYS);
const month = numbered(MONTHS);
/** The full stop of "Sept. 5", which after a whole name ends the sentence instead. */
const stop = maybe(/(?<=\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec))\./);
const inMonth = (day: number) => (day >= 1 && day <= 31 ? day : null);
const dayOfMonth = either(
  pattern(/(\d\d?)(?! *(?:[:%/]|\.\d|mg|mcg|[ap]\.?m\b|(?:day|week|month|hour|time)s?\b))/, (written) =>
    inMonth(Number(written)),
  ),
  sequence([ordinal], ([day]) => inMonth(day)),
);
const fullYear = pattern(/((?:19|20)\d\d)(?! *(?:mg|mcg|ml|units|hours|hrs)\b)/, Number);
const year = either(fullYear, pattern(/'(\d\d)/, Number));
const yearAfter = sequence([maybe(/,|of|-/), year], ([, found]) => found);

const date = (fields: Omit<CalendarDay, 'kind'>): CalendarDay => ({ kind: 'calendar', ...fields });

/** Either order of month and day is let through here. The note decides between them. */
function numeric(first: string, second: string, written?: string): CalendarDay | null {
  const [a, b] = [Number(first), Number(second)];
  if (Math.min(a, b) < 1 || Math.min(a, b) > 12 || Math.max(a, b) > 31) return null;
  return date({ month: a, day: b, year: written === undefined ? undefined : Number(written), numeric: true });
}

export const exactDate = either<CalendarDay>(
  pattern(/(\d\d?)([/.-])(\d\d?)\2((?:19|20)?\d\d)/, (first, _, second, written) => numeric(first, second, written)),
  pattern(/((?:19|20)\d\d)([/.-])(\d\d?)\2(\d\d?)/, (written, _, first, second) =>
    date({ year: Number(written), month: Number(first), day: Number(second) }),
  ),
  pattern(/(\d\d?)\/(\d\d?)/, (first, second) => numeric(first, second)),
  pattern(/(?<=\bon +)(\d\d?)-(\d\d?)|(\d\d)-(\d\d)/, (a, b, c, d) => numeric(a ?? c, b ?? d)),
  sequence([month, stop, maybe(/the|-/), dayOfMonth, maybe(yearAfter)], ([m, , , d, y]) =>
    date({ year: y, month: m, day: d }),
  ),
  sequence(
    [maybe(/the/), dayOfMonth, maybe(/of|[-/]/), month, maybe(sequence([stop, yearAfter], ([, y]) => y))],
    ([, d, , m, y]) => date({ year: y, month: m, day: d }),
  ),
  sequence([dayOfMonth, maybe(/[-/]/), month, pattern(/(?<=[a-z])[-/]?((?:19|20)?\d\d)/, Number)], ([d, , m, y]) =>
    date({ year: y, month: m, day: d }),
  ),
  pattern(/the (\d\d?)(?:st|nd|rd|th)/, (written) =>
    inMonth(Number(written)) ? date({ day: Number(written) }) : null,
  ),
  pattern(
    /(?<=\b(?:on|until) )(\d\d)\.(\d\d)/,
    (first, second) => numeric(second, first) && date({ month: Number(second), day: Number(first) }),
  ),
  sequence([/the/, ordinal, /of the month|(?<! )(?= *(?:[.,;:)\n]|$|(?:and|he|she)\b))/], ([, day]) =>
    inMonth(day) ? date({ day }) : null,
  ),
  sequence(
    [
      table({
        'christmas eve': [12, 24],
        'christmas(?: day)?': [12, 25],
        "new year's eve": [12, 31],
        "new year's(?: day)?": [1, 1],
      }),
      maybe(yearAfter),
    ],
    ([[m, d], y]) => date({ year: y, month: m, day: d }),
  ),
);

const whichYear = table({ '(?:of +)?last +year': -1, '(?:of +)?this +year': 0, '(?:of +)?next +year': 1 });

/** A month or a year. */
export const period = either<CalendarDay>(
  sequence([month, maybe(sequence([stop, yearAfter], ([, y]) => y))], ([m, y]) => date({ year: y, month: m })),
  sequence([month, whichYear], ([m, yearsFromNow]) => date({ month: m, yearsFromNow })),
  sequence([table({ 'last|this past': -1, 'next|this coming': 1 }), month], ([direction, m]) =>
    date({ month: m, direction }),
  ),
  pattern(/(0?[1-9]|1[0-2])[/-]((?:19|20)\d\d)/, (m, y) => date({ year: Number(y), month: Number(m) })),
  pattern(/(?<=\b(?:in|since) +)(0?[1-9]|1[0-2])\/(00|3[2-9]|[4-9]\d)/, (m, y) =>
    date({ year: Number(y), month: Number(m) }),
  ),
  pattern(/((?:19|20)\d\d)-(0[1-9]|1[0-2])/, (y, m) => date({ year: Number(y), month: Number(m) })),
  sequence([maybe(/(?:the +)?(?:spring|summer|fall|autumn|winter) +of/), year], ([, y]) => date({ year: y })),
);

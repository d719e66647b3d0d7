/** What a time expression says by itself, before the rest of the note gives it a value. */
import type { TimeMod } from '../document/labels';

export type Unit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

/** The least and the most that a number may be. They are equal unless it is a range. */
export type Range = readonly [number, number];

export interface Amount {
  /** Null for "several" and the like. */
  count: Range | null;
  unit: Unit;
  /** The smaller part of "1 hour 50 minutes". */
  plus?: Amount;
}

/** What a relative day is counted from. `now` is the time of writing, and `named` the event that comes next in the text. */
export type Base = 'admission' | 'discharge' | 'operation' | 'birth' | 'narrative' | 'now' | 'named';

export interface CalendarDay {
  kind: 'calendar';
  /** As written: below 100 it has no century. */
  year?: number;
  month?: number;
  day?: number;
  /** Both are plain numbers, given here month first. A day-first note has them the other way round. */
  numeric?: boolean;
  /** "Last March", "next March", and "March of last year". */
  direction?: -1 | 1;
  yearsFromNow?: number;
}

export interface ShiftedDay {
  kind: 'shift';
  base: Base;
  direction: -1 | 1;
  amount: Amount;
  /** "Last year" is a whole calendar year, where "a year ago" is a distance. */
  wholeUnit?: boolean;
}

/** "POD 2" is 2 days from the operation, "hospital day 2" is 1 from admission. A bare "day 2" has no base. */
export interface NumberedDay {
  kind: 'numbered';
  base: 'admission' | 'operation' | 'birth' | null;
  days: number;
}

export interface Weekday {
  kind: 'weekday';
  /** Monday is 1. */
  weekday: number;
  from?: { base: Base; direction: -1 | 1 };
}

export type Day = CalendarDay | ShiftedDay | NumberedDay | Weekday;

export type Meaning = (
  | { kind: 'moment'; day: Day | null; /** "08:30", or a part of the day such as "MO". */ clock: string | null }
  | { kind: 'length'; amount: Amount }
  | { kind: 'frequency'; value: string }
) & { mod?: TimeMod };

const UNIT_DAYS: Record<Unit, number> = {
  second: 1 / 86_400,
  minute: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  week: 7,
  month: 30.44,
  year: 365.25,
};
const UNIT_LETTERS: Record<Unit, string> = {
  second: 'S',
  minute: 'M',
  hour: 'H',
  day: 'D',
  week: 'W',
  month: 'M',
  year: 'Y',
};
const HALVES: Partial<Record<Unit, string>> = { minute: 'PT30S', hour: 'PT30M', day: 'PT12H', year: 'P6M' };

export function exactly(count: number, unit: Unit): Amount {
  return { count: [count, count], unit };
}

export function middleOf([least, most]: Range): number {
  return (least + most) / 2;
}

export function isUnderADay(unit: Unit): boolean {
  return UNIT_DAYS[unit] < 1;
}

/** An ISO 8601 period. A range gives its middle, and an unstated count X. */
export function periodOf({ count, unit, plus }: Amount): string {
  const number = count ? Number(middleOf(count).toFixed(2)) : 'X';
  if (number === 0.5 && HALVES[unit]) return HALVES[unit];
  const rest = plus ? periodOf(plus).replace(isUnderADay(unit) ? 'PT' : 'P', '') : '';
  return `P${isUnderADay(unit) ? 'T' : ''}${number}${UNIT_LETTERS[unit]}${rest}`;
}

/** The whole days that an amount may span. "Two weeks" is loosely spoken, so it gets half a week either way. */
export function daysOf({ count, unit, plus }: Amount, mod: TimeMod = 'NA'): Range {
  const size = UNIT_DAYS[unit];
  const extra = plus?.count ? plus.count[0] * UNIT_DAYS[plus.unit] : 0;
  const [least, most] = (count ?? [1, 10]).map((number) => number * size + extra) as [number, number];
  const slack = size > 1 ? (size - 1) / 2 : Number(mod === 'APPROX' && size === 1 && least === most);
  const days =
    size < 1
      ? [Math.floor(least + 1e-9), Math.ceil(most - 1e-9)]
      : [Math.round(least - slack), Math.round(most + slack)];
  return [mod === 'LESS' ? 0 : Math.max(0, days[0]!), mod === 'MORE' ? Infinity : days[1]!];
}

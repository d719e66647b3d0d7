/** Positions in time, and the arithmetic that moves from one to another. */
import { dateOf, daysIn, type Precision } from './calendar';
import type { Dated } from './complete-date';
import { daysOf, isUnderADay, middleOf, type Range, type ShiftedDay } from './meaning';
import type { TimeMod } from '../document/labels';

/** The reserved ids that days can be counted from. */
export const ORIGINS = {
  calendar: 'the calendar',
  admission: 'ADMISSION',
  discharge: 'DISCHARGE',
  operation: 'the operation',
} as const;

export type Origin = keyof typeof ORIGINS;

/** Something that a time can be counted from: an origin or an entity, with its date if that is known. */
export interface Anchor {
  id: string;
  dated: Dated | null;
  /** "08:30", or a part of the day. */
  clock?: string | null;
  /** The text does not name it, so it is the likeliest reading rather than a sure one. */
  guessed?: boolean;
}

/** A time lies `days` from an anchor. */
export interface Tie {
  to: string;
  days: Range;
  guessed?: boolean;
}

export interface Position {
  tie: Tie | null;
  dated: Dated | null;
  clock?: string | null;
}

export const NOWHERE: Position = { tie: null, dated: null };

const PRECISIONS: Precision[] = ['day', 'month', 'year'];
const MINUTES_A_DAY = 1440;

export function onDay(day: number | null): Dated | null {
  return day === null ? null : { days: [day, day], precision: 'day' };
}

export function exactDay(dated: Dated | null | undefined): number | null {
  return dated?.precision === 'day' ? dated.days[0] : null;
}

export function onCalendar(dated: Dated | null): Position {
  return dated ? { tie: { to: ORIGINS.calendar, days: dated.days }, dated } : NOWHERE;
}

export function daysFrom({ id, dated, guessed }: Anchor, days: number): Position {
  const day = exactDay(dated);
  return {
    tie: { to: id, days: [days, days], guessed },
    dated: day === null ? (days === 0 ? dated : null) : onDay(day + days),
  };
}

export function shiftFrom(anchor: Anchor, { amount, direction, wholeUnit }: ShiftedDay, mod?: TimeMod): Position {
  // "A week earlier" is near enough to be counted in days, where "two weeks" and plans are loosely spoken.
  const isWeekAgo =
    direction < 0 && (mod ?? 'NA') === 'NA' && amount.unit === 'week' && !amount.plus && String(amount.count) === '1,1';
  const [least, most] = wholeUnit
    ? [amount.count![0], daysOf({ ...amount, count: [amount.count![0] + 0.5, amount.count![0] + 0.5] })[1]]
    : isWeekAgo
      ? [7, 7]
      : daysOf(amount, mod);
  const tie: Tie = { to: anchor.id, days: direction > 0 ? [least, most] : [-most, 0 - least], guessed: anchor.guessed };
  if (!anchor.dated || !amount.count) return { tie, dated: null };
  const count = direction * middleOf(amount.count);
  const day = exactDay(anchor.dated);

  if (isUnderADay(amount.unit)) {
    const minutes = count * { hour: 60, minute: 1, second: 1 / 60 }[amount.unit as 'hour'];
    const [, hour, minute] = /^(\d\d):(\d\d)$/.exec(anchor.clock ?? '') ?? [];
    if (hour === undefined)
      return { tie, dated: day === null ? null : onDay(day + Math.trunc(minutes / MINUTES_A_DAY)) };
    const total = Math.round(Number(hour) * 60 + Number(minute) + minutes);
    const days = Math.floor(total / MINUTES_A_DAY);
    return { ...daysFrom(anchor, days), clock: clockOf(total - days * MINUTES_A_DAY) };
  }
  if (amount.unit === 'day' || amount.unit === 'week')
    return { tie, dated: day === null ? null : onDay(day + Math.trunc(count * (amount.unit === 'week' ? 7 : 1))) };

  const precision = amount.unit as 'month' | 'year';
  if (PRECISIONS.indexOf(anchor.dated.precision) > PRECISIONS.indexOf(precision)) return { tie, dated: null };
  const { year, month } = dateOf(Math.floor(middleOf(anchor.dated.days))).add({
    months: Math.round(count * (precision === 'year' ? 12 : 1)),
  });
  const days = daysIn(year, precision === 'month' ? month : undefined);
  const dated = days && { days, precision };
  return wholeUnit || day === null ? onCalendar(dated) : { tie, dated };
}

/** The nearest such weekday in that direction; `inclusive` lets it be the anchor's own day. */
export function weekdayFrom(anchor: Anchor, weekday: number, direction: -1 | 1, inclusive = false): Position {
  const day = exactDay(anchor.dated);
  const nearest = inclusive ? 0 : 1;
  if (day === null)
    return {
      tie: { to: anchor.id, days: direction > 0 ? [nearest, 7] : [-7, 0 - nearest], guessed: true },
      dated: null,
    };
  const apart = (((weekday - dateOf(day).dayOfWeek) * direction + 7 - nearest) % 7) + nearest;
  return daysFrom(anchor, direction * apart + 0);
}

/** The position of an ISO value, such as one that a person typed. */
export function positionOfValue(value: string): Position {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d))?(?:-(\d\d))?(?:T|$)/.exec(value) ?? [];
  const days = year ? daysIn(Number(year), month ? Number(month) : undefined, day ? Number(day) : undefined) : null;
  return onCalendar(days && { days, precision: day ? 'day' : month ? 'month' : 'year' });
}

function clockOf(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

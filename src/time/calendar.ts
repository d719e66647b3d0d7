/** Calendar days as whole numbers counted from 1970-01-01. No clock or time zone is involved. */
import { Temporal } from 'temporal-polyfill';
import type { Range } from './meaning';

export type Precision = 'day' | 'month' | 'year';

const EPOCH = new Temporal.PlainDate(1970, 1, 1);

export function dateOf(day: number): Temporal.PlainDate {
  return EPOCH.add({ days: day });
}

export function dayOf(date: Temporal.PlainDate | string): number {
  return EPOCH.until(date).days;
}

/** The days of a year, a month or a day, or null if there is no such date. */
export function daysIn(year: number, month?: number, day?: number): Range | null {
  try {
    const first = new Temporal.PlainDate(year, month ?? 1, day ?? 1);
    const start = dayOf(first);
    return [start, day ? start : start + (month ? first.daysInMonth : first.daysInYear) - 1];
  } catch {
    return null;
  }
}

export function isoOf(day: number, precision: Precision = 'day'): string {
  return dateOf(day).toString().slice(0, { day: 10, month: 7, year: 4 }[precision]);
}

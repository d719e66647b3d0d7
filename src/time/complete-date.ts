/** Gives a written date the century, year or month that it leaves out. */
import { dateOf, daysIn, type Precision } from './calendar';
import type { CalendarDay, Range } from './meaning';

export interface Dated {
  days: Range;
  precision: Precision;
}

/** The days that a date should lie in or near, and on which side of them if not within. */
export interface Neighbourhood {
  days: Range;
  leaning: 'past' | 'future' | 'either';
}

/** With nothing else to go by, two-digit years below this are in the 2000s. Today's date must not matter. */
const CENTURY_PIVOT = 40;
/** How many times further a date on the unexpected side counts. */
const WRONG_SIDE = 12;

export function completeDate(date: CalendarDay, near: Neighbourhood | null): Dated | null {
  const { year, month, day, direction, yearsFromNow } = date;
  const precision: Precision = day ? 'day' : month ? 'month' : 'year';
  const dated = (days: Range | null | undefined) => (days ? { days, precision } : null);
  if (year !== undefined) return dated(daysIn(withCentury(year, near), month, day));
  if (!near) return null;
  const centre = dateOf(near.days[0]);
  if (yearsFromNow !== undefined) return dated(daysIn(centre.year + yearsFromNow, month, day));
  const options = [-1, 0, 1].map((step) => {
    if (month) return daysIn(centre.year + step, month, day);
    const shifted = centre.add({ months: step });
    return daysIn(shifted.year, shifted.month, day);
  });
  const allowed = options
    .filter((days) => days !== null)
    .filter(([first, last]) => !direction || (direction < 0 ? last < near.days[0] : first > near.days[1]));
  return dated(allowed.sort((a, b) => distance(a, near) - distance(b, near))[0]);
}

function distance([first, last]: Range, { days, leaning }: Neighbourhood): number {
  const [early, late] = [Math.max(0, days[0] - last), Math.max(0, first - days[1])];
  return early * (leaning === 'future' ? WRONG_SIDE : 1) + late * (leaning === 'past' ? WRONG_SIDE : 1);
}

function withCentury(year: number, near: Neighbourhood | null): number {
  if (year >= 100) return year;
  if (!near) return year + (year < CENTURY_PIVOT ? 2000 : 1900);
  const latest = dateOf(near.days[1]).year + (near.leaning === 'future' ? 10 : 1);
  return latest - ((latest - year) % 100);
}

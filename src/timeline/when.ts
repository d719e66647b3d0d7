/** Placements in plain words. */
import { type DayRange, isClosed, isExact, type PointPlacement } from '../reasoning/placement';
import type { Origin } from '../time/anchor';
import { dateOf } from '../time/calendar';
import { middleOf } from '../time/meaning';
import type { Stay } from '../time/stay';
import type { Mention } from './entries';

const MONTH_NAMES = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** The month is always a word, so that no reader has to guess the order. */
export function dateWords(day: number, withYear = true): string {
  const date = dateOf(day);
  return `${date.day} ${MONTH_NAMES[date.month - 1]}${withYear ? ` ${date.year}` : ''}`;
}

export function lengthWords(days: number): string {
  const [size, unit] =
    days >= 330
      ? [365.25, 'year']
      : days >= 56 || (days >= 29 && days <= 32)
        ? [30.44, 'month']
        : days >= 7
          ? [7, 'week']
          : [1, 'day'];
  const count = Math.round(days / size);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function dayWords(origin: Origin, day: number): string {
  const days = `${Math.abs(day)} ${Math.abs(day) === 1 ? 'day' : 'days'}`;
  if (origin === 'calendar') return dateWords(day);
  const name = origin === 'operation' ? 'the operation' : origin;
  if (day === 0) return `the day of ${name}`;
  if (day < 0) return `${days} before ${name}`;
  return origin === 'admission'
    ? `day ${day + 1}`
    : origin === 'operation'
      ? `postoperative day ${day}`
      : `${days} after discharge`;
}

/** The origin that says most about a point. The calendar comes first only if the note dates the stay. */
export function bestOrigin(point: PointPlacement, stay: Stay): Origin {
  const isDated = stay.admission !== null || stay.discharge !== null;
  const nearer: Origin[] = point.discharge[0] >= 0 ? ['discharge', 'admission'] : ['admission', 'discharge'];
  const origins: Origin[] = isDated
    ? ['calendar', ...nearer, 'operation']
    : [nearer[0]!, 'operation', 'calendar', nearer[1]!];
  const width = (origin: Origin) => point[origin][1] - point[origin][0];
  const closed = origins.filter((origin) => isClosed(point[origin])).sort((a, b) => width(a) - width(b));
  return (
    closed[0] ??
    (point.discharge[0] >= 0
      ? 'discharge'
      : (origins.find((origin) => origin !== 'calendar' && point[origin].some(Number.isFinite)) ?? 'calendar'))
  );
}

/** Known to the day, the month or the year, or to within a fair share of its distance from the stay. */
export function hasKnownDay({ admission, discharge, calendar }: PointPlacement): boolean {
  const isNarrow = ([least, most]: DayRange) => least > 0 && most <= Math.max(7, 5 * least);
  return (
    [admission, discharge, calendar].some(isExact) ||
    (isClosed(calendar) && periodWords(calendar) !== null) ||
    isNarrow([-admission[1], -admission[0]]) ||
    isNarrow(discharge)
  );
}

export function pointWords(point: PointPlacement, stay: Stay): string {
  const origin = bestOrigin(point, stay);
  const [earliest, latest] = point[origin];
  const { admission, discharge } = point;
  if (earliest === latest) return dayWords(origin, earliest);
  const period = isClosed(point.calendar) && periodWords(point.calendar);
  if (period) return period;
  if (admission[1] < 0)
    return hasKnownDay(point) ? `${roughly([-admission[1], -admission[0]])} before admission` : 'before admission';
  if (discharge[0] > 0) return hasKnownDay(point) ? `${roughly(discharge)} after discharge` : 'after discharge';
  if (admission[0] === 0 && discharge[1] === 0) return 'during the stay';
  if (isClosed(point[origin]))
    return `between ${origin === 'calendar' ? dateWords(earliest, dateOf(earliest).year !== dateOf(latest).year) : dayWords(origin, earliest)} and ${dayWords(origin, latest)}`;
  if (admission[0] >= 0 && discharge[1] <= 0)
    return point.operation[0] >= 0 && !isExact(admission) ? 'between the operation and discharge' : 'during the stay';
  if (Number.isFinite(earliest)) return `${dayWords(origin, earliest)} or later`;
  return Number.isFinite(latest) ? `${dayWords(origin, latest)} or earlier` : 'not stated';
}

export function whenWords({ placement: { start, end }, lasts, stop }: Mention, stay: Stay): string {
  const [from, to] = [pointWords(start, stay), pointWords(end, stay)];
  if (stop)
    return `${stop} ${/^(?:\d+ [A-Z]|the day|day|postop)/.test(to) ? 'on ' : ''}${to}${from === to || from === 'not stated' ? '' : `; began ${from}`}`;
  if (!lasts || from === to) return from;
  if (to === 'not stated' || to.endsWith('or later')) return `${from}; no end stated`;
  return to === 'after discharge' ? `${from}, continuing after discharge` : `${from}, until ${to}`;
}

function roughly([least, most]: DayRange): string {
  return most <= 6
    ? `${least} to ${most} days`
    : most <= 2.5 * least || (least > 180 && most - least <= 366)
      ? `about ${lengthWords(middleOf([least, most]))}`
      : `${lengthWords(least)} to ${lengthWords(most)}`;
}

/** "2019" or "Mar 2019", if the range is just that. */
function periodWords([earliest, latest]: DayRange): string | null {
  const first = dateOf(earliest);
  const days = latest - earliest + 1;
  if (first.day !== 1) return null;
  if (first.month === 1 && days === first.daysInYear) return String(first.year);
  return days === first.daysInMonth ? `${MONTH_NAMES[first.month - 1]} ${first.year}` : null;
}

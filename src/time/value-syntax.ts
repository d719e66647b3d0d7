import { daysIn } from './calendar';

const DATE = String.raw`[\dX]{4}(?:-(?:[\dX]{2}(?:-[\dX]{2})?|W[\dX]{2}(?:-(?:\d|WE))?|[QH][1-4X]|SP|SU|FA|WI))?`;
const CLOCK = String.raw`T(?:(?:[01]\d|2[0-4])(?::[0-5]\d){0,2}|MO|MI|AF|EV|NI|DT)`;
const PERIOD = String.raw`P(?=.)(?:(?:[\d.]+|X)[YMWDX])*(?:T(?:(?:[\d.]+|X)[HMS])+)?`;
const VALUE = new RegExp(`^(?:(?:${DATE})?(?:${CLOCK})?|${PERIOD}|R\\d*(?:${PERIOD})?|(?:PAST|PRESENT|FUTURE)_REF)$`);

/** A typed TIMEX3 value in its standard spelling. Throws unless it is one, or is blank. */
export function checkTimeValue(typed: string): string {
  const value = typed.trim().toUpperCase();
  const [, year, month, day] = /^(\d{4})-(\d\d)(?:-(\d\d))?/.exec(value) ?? [];
  if (!VALUE.test(value) || (year && !daysIn(Number(year), Number(month), day ? Number(day) : undefined)))
    throw new Error('Not saved. Write a value such as 2021-03-04, 2021-03-04T08:30, P3D or RPT8H.');
  return value;
}

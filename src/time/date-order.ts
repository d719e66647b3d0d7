import type { DateOrder } from '../document/types';
import type { CalendarDay } from './meaning';
import type { Expression } from './spot';

export function calendarDayOf({ meaning }: Expression): CalendarDay | null {
  return meaning.kind === 'moment' && meaning.day?.kind === 'calendar' ? meaning.day : null;
}

/** A date with its month and day in their places. One that can be read only one way ignores the note's order. */
export function inOrder(date: CalendarDay, order: DateOrder): CalendarDay {
  const swap = date.numeric && (date.month! > 12 || (order === 'day-first' && date.day! <= 12));
  return swap ? { ...date, month: date.day, day: date.month } : date;
}

/** The order that the note's own dates prove, if they do. */
export function provenOrder(expressions: readonly Expression[]): DateOrder | null {
  let lead = 0;
  for (const expression of expressions) {
    const date = calendarDayOf(expression);
    if (date?.numeric && expression.verdict === 'yes') lead += Number(date.month! > 12) - Number(date.day! > 12);
  }
  return lead === 0 ? null : lead > 0 ? 'day-first' : 'month-first';
}

const BRITISH = /\b(?:gp|a&e|nhs|tds|qds|nocte|paracetamol|theatre|haem\w+|oedema|anaemia|paediatric|diarrhoea)\b/gi;

/** A guess from the note's habits, for when its dates allow both orders. */
export function likelyOrder(text: string, expressions: readonly Expression[]): DateOrder {
  const dotted = expressions.some((expression) => /^\d\d?\.\d\d?\.\d/.test(expression.text));
  return dotted || new Set(text.toLowerCase().match(BRITISH)).size > 1 ? 'day-first' : 'month-first';
}

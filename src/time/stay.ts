/** Finds a note's admission and discharge dates, and the order in which it writes dates. */
import type { DateOrder, Note, StayDates } from '../document/types';
import { dayOf, isoOf } from './calendar';
import { completeDate, type Neighbourhood } from './complete-date';
import { calendarDayOf, inOrder, likelyOrder, provenOrder } from './date-order';
import { scanText } from './note-context';
import type { Expression } from './spot';

export type StayEnd = keyof StayDates;

export interface Stay extends Record<StayEnd, number | null> {
  /** The expression that a date was read from. A given date has none. */
  source: Partial<Record<StayEnd, Expression>>;
  order: DateOrder;
  /** The note has dates that read either way, and nothing that settles it. */
  orderAssumed: boolean;
}

const LONGEST_USUAL_STAY = 27;
const CLOSE_DAYS = 5;
const RANGE_LABEL =
  /\b(?:dates? of (?:stay|admission|service|hospitali[sz]ation)|(?:admission|hospital|inpatient|service) dates|dates|encounter|stay|hospitali[sz]ed(?: from)?)[ :]*$/;
const LABELS: Record<StayEnd, RegExp> = {
  admission:
    /(?:\b(?:admission|admit|adm\.?|arrival)(?: date)?(?:\/time)?|date (?:of admission|admitted|in(?=:))|(?:^|\n)admitted(?: on)?|admitted ?:|\bdoa)[ :\n-]*$/,
  discharge:
    /(?:\b(?:discharge|dis(?:ch)?\.?|d\/c|dc)(?: date)?(?:\/time)?|date (?:of (?:discharge|transfer|death)|discharged|out(?=:))|(?:^|\n|\d )discharged(?: on)?|(?:discharged|expired|died) ?:|\ndied|\bdod)[ :\n-]*$/,
};
const VERBS: Record<StayEnd, string> = {
  admission: '(?:re)?admitted|presented|came (?:in|to)|day of admission',
  discharge:
    'discharged|died|dismissed|went home|sent home|(?:ready|stable) for discharge|day of discharge|expired|pronounced',
};
const NEWBORN = /\b(?:apgars?|day of life|dol ?#?\d)/i;
const ANOTHER_STAY = /\b(?:previous(?:ly)?|prior|last|recent(?:ly)?|had been|outside|another|elsewhere|earlier)\b/;

export function stayDatesOf({ admission, discharge }: Stay): StayDates {
  return {
    admission: admission === null ? null : isoOf(admission),
    discharge: discharge === null ? null : isoOf(discharge),
  };
}

/** The dates given with a note, or else those in its text. */
export function findStay({ text, dateOrder: chosenOrder, unknown, ...given }: Note): Stay {
  const { expressions } = scanText(text);
  const dates = expressions.filter(
    (expression) => expression.verdict !== 'no' && calendarDayOf(expression)?.day && calendarDayOf(expression)?.month,
  );
  const source = { admission: mentionOf('admission', dates), discharge: mentionOf('discharge', dates) };
  const range = dates.findIndex(
    (date, index) =>
      RANGE_LABEL.test(date.before) &&
      dates[index + 1] &&
      /^ *(?:-|to|through) *\S/.test(date.after) &&
      dates[index + 1]!.first - date.last <= 2,
  );
  if (range >= 0) [source.admission, source.discharge] = [dates[range], dates[range + 1]];

  const born = dates.find(({ label }) => /\b(?:date of birth|birth ?date|dob|born)[ :\n]*$/.test(label));
  const bornLately =
    (dayIn(source.discharge, 'month-first', null) ?? Infinity) - (dayIn(born, 'month-first', null) ?? 0) < 365;
  if (bornLately && born && NEWBORN.test(text) && !LABELS.admission.test(source.admission?.label ?? ''))
    source.admission = born;

  const read = (order: DateOrder) => readDates(source, dates, order);
  // The right order is the one that gives a usual length of stay, or that puts more dates near a stay that was given.
  const givenDays = [given.admission, given.discharge].filter((day) => day !== null).map(dayOf);
  const fitOf = (order: DateOrder) => {
    if (givenDays.length > 0)
      return dates.filter((date) => givenDays.some((day) => isNearStay(date, order, day, CLOSE_DAYS))).length;
    const { admission, discharge } = read(order);
    return Number(
      admission !== null && discharge !== null && discharge >= admission && discharge - admission <= LONGEST_USUAL_STAY,
    );
  };
  const lead = fitOf('day-first') - fitOf('month-first');
  const settled =
    chosenOrder ?? provenOrder(expressions) ?? (lead === 0 ? undefined : lead > 0 ? 'day-first' : 'month-first');
  const order = settled ?? likelyOrder(text, expressions);
  const found = read(order);

  const stay: Stay = {
    admission: null,
    discharge: null,
    source: {},
    order,
    orderAssumed: !settled && dates.some(readsEitherWay),
  };
  for (const end of ['admission', 'discharge'] as const) if (given[end] !== null) stay[end] = dayOf(given[end]);
  for (const end of ['admission', 'discharge'] as const) {
    const both = { ...stay, [end]: found[end] };
    const crossed = both.admission !== null && both.discharge !== null && both.discharge < both.admission;
    if (stay[end] === null && found[end] !== null && !crossed && !unknown?.includes(end))
      [stay[end], stay.source[end]] = [found[end], source[end]];
  }
  return stay;
}

export function isNearStay(date: Expression, order: DateOrder, day: number, reach: number): boolean {
  return Math.abs((dayIn(date, order, around(day, 'either')) ?? Infinity) - day) <= reach;
}

function readsEitherWay(expression: Expression): boolean {
  const { numeric, month, day } = calendarDayOf(expression)!;
  return numeric === true && month !== day && Math.max(month!, day!) <= 12;
}

/** A labelled field is trusted over a sentence. Of sentences, the last is taken for discharge and the first for admission. */
function mentionOf(end: StayEnd, dates: readonly Expression[]): Expression | undefined {
  const verbBefore = new RegExp(
    `\\b(?:${VERBS[end]})\\b(?:(?! and | but | after | with an? |follow)[^\\d;]){0,70}(?:\\bon|,|\\() *$|\\b(?:${VERBS[end]}) $`,
  );
  const verbAfter = new RegExp(`^,?(?: (?!and\\b)[a-z]+){1,4} (?:${VERBS[end]})\\b`);
  const told = dates.filter(
    ({ before, after, word }) =>
      word.section !== 'PAST_HISTORY' &&
      !ANOTHER_STAY.test(before) &&
      (verbBefore.test(before) || (/^on $/.test(before) && verbAfter.test(after))),
  );
  const admitted = told.find(({ before, after }) => /admitted/.test(before + after));
  return (
    dates.find(
      ({ before, label }) =>
        LABELS[end].test(label) &&
        !/\w (?:admission|discharge|d\/c|dc) $/.test(before.replace(/date of|\d /, '')) &&
        !ANOTHER_STAY.test(before),
    ) ?? (end === 'admission' ? (admitted ?? told[0]) : told.at(-1))
  );
}

function readDates(
  source: Stay['source'],
  dates: readonly Expression[],
  order: DateOrder,
): Record<StayEnd, number | null> {
  const alone = (expression?: Expression) => dayIn(expression, order, null);
  const latest = Math.max(...dates.map((date) => alone(date) ?? -Infinity));
  const admission =
    alone(source.admission) ?? dayIn(source.admission, order, around(alone(source.discharge) ?? latest, 'past'));
  return { admission, discharge: dayIn(source.discharge, order, around(admission ?? latest, 'future')) };
}

function around(day: number, leaning: Neighbourhood['leaning']): Neighbourhood | null {
  return Number.isFinite(day) ? { days: [day, day], leaning } : null;
}

function dayIn(expression: Expression | undefined, order: DateOrder, near: Neighbourhood | null): number | null {
  return expression ? (completeDate(inOrder(calendarDayOf(expression)!, order), near)?.days[0] ?? null) : null;
}

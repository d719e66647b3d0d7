/** Gives each time entity of a note its value, and ties it to what it is counted from. */
import type { TimeMod } from '../document/labels';
import type { Document } from '../document/types';
import {
  daysFrom,
  exactDay,
  NOWHERE,
  onCalendar,
  type Position,
  positionOfValue,
  shiftFrom,
  type Tie,
  weekdayFrom,
} from './anchor';
import { isoOf } from './calendar';
import { completeDate, type Neighbourhood } from './complete-date';
import { calendarDayOf, inOrder } from './date-order';
import { type Counted, Landmarks } from './landmarks';
import { type CalendarDay, type Day, daysOf, type NumberedDay, periodOf, type Range, type Weekday } from './meaning';
import { NoteContext, type TimeMention } from './note-context';
import { findStay, type Stay } from './stay';

export interface TimeReading {
  value: string | null;
  mod: TimeMod;
  tie?: Tie | null;
  /** For a duration, the days from its start to its end. */
  length?: Range;
}

export interface NoteTimes {
  stay: Stay;
  readings: Map<string, TimeReading>;
  /** What the first postoperative day is counted from. */
  operation: Counted | undefined;
}

/** A date this many days outside the stay belongs to another episode, and lends its year to the dates beside it. */
const EPISODE_DAYS = 45;
/** Hours on the clock at which each part of the day is well under way. */
const PART_CLOCKS: Record<string, string> = { MO: '06:00', AF: '12:00', EV: '17:00', NI: '20:00' };

export function readTimes(document: Document): NoteTimes {
  const stay = findStay(document);
  const context = new NoteContext(document.text, document.entities);
  const resolver = new Resolver(context, stay);
  const readings = new Map(context.times.map((mention) => [mention.entity.id, resolver.read(mention)]));
  for (const entity of document.entities) {
    if (entity.tag === 'TIMEX3' && entity.value && entity.value !== readings.get(entity.id)?.value)
      readings.set(entity.id, { value: entity.value, mod: entity.mod, tie: positionOfValue(entity.value).tie });
  }
  return { stay, readings, operation: resolver.landmarks.firstOperation };
}

class Resolver {
  readonly landmarks: Landmarks;
  private readonly positions = new Map<TimeMention, Position>();

  constructor(
    private readonly context: NoteContext,
    private readonly stay: Stay,
  ) {
    this.landmarks = new Landmarks(context, stay, (mention) => this.positionOf(mention));
  }

  read(mention: TimeMention): TimeReading {
    const { meaning } = mention.expression;
    const mod = meaning.mod ?? 'NA';
    if (meaning.kind === 'frequency') return { value: meaning.value, mod };
    if (meaning.kind === 'length') return { value: periodOf(meaning.amount), mod, length: daysOf(meaning.amount, mod) };
    const { tie, dated, clock } = this.positionOf(mention);
    const date = dated ? isoOf(dated.days[0], dated.precision) : '';
    return { value: (clock ? `${dated?.precision === 'day' ? date : ''}T${clock}` : date) || null, mod, tie };
  }

  private positionOf(mention: TimeMention): Position {
    if (!this.positions.has(mention)) {
      // Two times may each look to the other. The one asked for second then finds nothing.
      this.positions.set(mention, NOWHERE);
      this.positions.set(mention, this.locate(mention));
    }
    return this.positions.get(mention)!;
  }

  private locate(mention: TimeMention): Position {
    const { meaning } = mention.expression;
    if (mention.entity.value && !mention.entity.value.startsWith('T')) return positionOfValue(mention.entity.value);
    if (meaning.kind !== 'moment') return NOWHERE;
    const position = meaning.day ? this.locateDay(meaning.day, mention) : this.locateClock(meaning.clock!, mention);
    return { ...position, clock: meaning.clock ?? position.clock };
  }

  private locateDay(day: Day, mention: TimeMention): Position {
    if (day.kind === 'calendar')
      return onCalendar(completeDate(inOrder(day, this.stay.order), this.neighbourhood(day, mention)));
    if (day.kind === 'numbered') return this.locateNumbered(day, mention);
    if (day.kind === 'weekday') return this.locateWeekday(day, mention);
    const anchor = this.landmarks.of(
      day.base,
      mention,
      day.amount.count?.[1] === 0 && !day.wholeUnit ? 0 : day.direction,
    );
    if (!anchor) return NOWHERE;
    if (!anchor.offset) return shiftFrom(anchor, day, mention.expression.meaning.mod);
    const { tie, dated } = shiftFrom({ ...anchor, dated: daysFrom(anchor, anchor.offset).dated }, day);
    return { dated, tie: tie && { ...tie, days: [tie.days[0] + anchor.offset, tie.days[1] + anchor.offset] } };
  }

  /** A time of day alone is on the story's latest day, or on the next if the clock has gone round. */
  private locateClock(clock: string, mention: TimeMention): Position {
    const anchor = this.landmarks.previousTime(mention);
    if (!anchor) {
      const opensStay = ['COURSE', 'PRESENT_ILLNESS'].includes(mention.expression.word.section);
      return opensStay ? daysFrom({ ...this.landmarks.of('admission', mention, 1)!, guessed: true }, 0) : NOWHERE;
    }
    const [then, now] = [PART_CLOCKS[anchor.clock ?? ''] ?? anchor.clock, PART_CLOCKS[clock] ?? clock];
    const wentRound =
      now < '12:00' && ((then ?? '') >= '12:00' || (/\bby $/.test(mention.expression.before) && clock === 'MO'));
    return daysFrom({ ...anchor, guessed: true }, Number(wentRound));
  }

  private locateNumbered({ base, days }: NumberedDay, mention: TimeMention): Position {
    // "Day 3 of ceftriaxone" counts from something else.
    if (base === null && /^ +of\b/.test(mention.expression.after)) return NOWHERE;
    const anchor =
      (base === null ? this.landmarks.stated(null, mention) : null) ??
      this.landmarks.of(base ?? 'admission', mention, 1);
    return anchor
      ? daysFrom({ ...anchor, guessed: anchor.guessed || base === null }, days + (anchor.offset ?? 0))
      : NOWHERE;
  }

  private locateWeekday({ weekday, from }: Weekday, mention: TimeMention): Position {
    const anchored = (base: Parameters<Landmarks['of']>[0], direction: -1 | 1, inclusive = false) => {
      const anchor = this.landmarks.of(base, mention, direction);
      return anchor ? weekdayFrom(anchor, weekday, direction, inclusive) : NOWHERE;
    };
    const { looksAhead, word } = mention.expression;
    if (from) return anchored(from.base, from.direction);
    if (looksAhead) return anchored('discharge', 1);
    if (word.section === 'PRESENT_ILLNESS') return anchored('admission', -1, true);
    const previous = this.landmarks.previousTime(mention);
    const isInStay = previous && (previous.dated?.days[0] ?? Infinity) >= (this.stay.admission ?? -Infinity);
    return isInStay ? weekdayFrom(previous, weekday, 1, true) : anchored('admission', 1, true);
  }

  /** "From 1/29 to 2/6/06" has its year at the end. */
  private nearestFullDate({ expression }: TimeMention): Neighbourhood | null {
    const full = this.context
      .momentsIn(expression.word.sentence)
      .find((other) => calendarDayOf(other.expression)?.year !== undefined);
    const day = full ? exactDay(this.positionOf(full).dated) : null;
    return day === null ? null : { days: [day, day], leaning: 'either' };
  }

  private neighbourhood(date: CalendarDay, mention: TimeMention): Neighbourhood | null {
    const { admission, discharge } = this.stay;
    const { looksAhead } = mention.expression;
    const [first, last] = [admission ?? discharge, discharge ?? admission];
    const inStay: Neighbourhood | null =
      first === null ? null : { days: [first, last!], leaning: looksAhead ? 'future' : 'past' };
    if (date.year !== undefined || date.direction || date.yearsFromNow !== undefined) return inStay;
    const previous = this.landmarks.previousTime(mention);
    const day = date.day
      ? exactDay(previous?.dated)
      : previous?.dated?.precision === 'year'
        ? null
        : (previous?.dated?.days[0] ?? null);
    if (day === null) return inStay ?? this.nearestFullDate(mention);
    const isAnotherEpisode =
      !previous!.guessed && first !== null && (day < first - EPISODE_DAYS || (looksAhead && day > last!));
    const followsOn = !date.month && discharge === null;
    return !inStay || isAnotherEpisode || followsOn ? { days: [day, day], leaning: 'either' } : inStay;
  }
}

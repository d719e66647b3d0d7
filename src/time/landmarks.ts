/** Decides what a relative time is counted from. */
import { happened } from '../document/types';
import type { Section } from '../text/sections';
import { type Anchor, exactDay, onDay, ORIGINS, type Position } from './anchor';
import type { Base, NumberedDay } from './meaning';
import type { NoteContext, TimeMention } from './note-context';
import { findOperations, type Operation } from './operations';
import type { Stay } from './stay';

/** How many sentences back "the next day" looks for a date, and how far before it becomes a guess. */
const NARRATIVE_REACH = 6;
const SURE_REACH = 1;
const WRITTEN_AT_DISCHARGE: Section[] = [
  'COURSE',
  'DISCHARGE_STATE',
  'DISCHARGE_MEDICATIONS',
  'MEDICATIONS',
  'INSTRUCTIONS',
];
/** These name every operation at once, whatever point the story has reached. */
const LISTS: Section[] = ['PROCEDURES', 'DIAGNOSIS'];
const OPENING_WORDS = 100;
const BIRTH = /\b(?:born|birth|dob|delivered)\b/;

/** An anchor, and the days to add to a count that starts from it. */
export type Counted = Anchor & { offset?: number };

export class Landmarks {
  /** What the note's first postoperative day is counted from, once one has been read. */
  firstOperation: Counted | undefined;
  private operations: Operation[] | undefined;

  constructor(
    private readonly context: NoteContext,
    private readonly stay: Stay,
    private readonly positionOf: (mention: TimeMention) => Position,
  ) {}

  of(base: Base, mention: TimeMention, direction: number): Counted | null {
    switch (base) {
      case 'admission':
      case 'discharge':
        return { id: ORIGINS[base], dated: onDay(this.stay[base]) };
      case 'now':
        return this.of(
          writtenAtDischarge(mention, direction, this.context.words.length) ? 'discharge' : 'admission',
          mention,
          direction,
        );
      case 'narrative':
        return this.previousTime(mention) ?? this.previousEvent(mention);
      case 'named':
        return this.namedEvent(mention) ?? this.of('narrative', mention, direction);
      case 'birth':
        return this.stated('birth', mention) ?? this.birth(mention);
      case 'operation': {
        const operation = this.stated('operation', mention) ?? this.operation(mention);
        this.firstOperation ??= operation;
        return operation;
      }
    }
  }

  /** The latest day that the story has reached, if it is in the same section and not far back. */
  previousTime({ entity, expression }: TimeMention): Anchor | null {
    const { sentence, section } = expression.word;
    for (let back = 0; back <= NARRATIVE_REACH; back++) {
      for (const earlier of this.context.momentsIn(sentence - back).reverse()) {
        const other = earlier.expression;
        if (other.start >= entity.start || other.word.section !== section || /\b(?:birth|dob)\W*$/.test(other.before))
          continue;
        if ((other.looksAhead && !expression.looksAhead) || (other === this.stay.source.discharge && back > 0))
          continue;
        const { tie, dated } = this.positionOf(earlier);
        const beforeStay = dated
          ? dated.days[1] < (this.stay.admission ?? -Infinity)
          : tie?.to === ORIGINS.admission && tie.days[1] < 0;
        const isAside = back > 0 && ((section === 'COURSE' && beforeStay) || looksBack(earlier));
        if (tie && !isAside) return { ...this.anchorAt(earlier), guessed: back > SURE_REACH };
      }
    }
    return null;
  }

  /** "On 4/3, DOL #2" says how the note counts, whichever way it numbers the first day. */
  stated(base: NumberedDay['base'], mention: TimeMention): Counted | null {
    const { times } = this.context;
    for (let index = times.indexOf(mention); index >= 0; index--) {
      const { expression } = times[index]!;
      const day = expression.meaning.kind === 'moment' ? expression.meaning.day : null;
      if (day?.kind !== 'numbered' || day.base !== base) continue;
      const beside = [times[index - 1], times[index + 1]].find(
        (other) => other && isCalendarDay(other) && this.adjoin(times[index]!, other),
      );
      if (beside) return { ...this.anchorAt(beside), offset: -day.days };
    }
    return null;
  }

  private adjoin(a: TimeMention, b: TimeMention): boolean {
    const [left, right] = a.entity.start < b.entity.start ? [a, b] : [b, a];
    const between = this.context.words.slice(left.expression.last + 1, right.expression.first).map(({ text }) => text);
    return (
      left.expression.word.sentence === right.expression.word.sentence &&
      /^(?:[,(/-]|, which was|which was)?$/i.test(between.join(' '))
    );
  }

  private anchorAt(mention: TimeMention): Anchor {
    const { dated, clock } = this.positionOf(mention);
    return { id: mention.entity.id, dated, clock };
  }

  /** The last thing that happened before the clause that the time is in. */
  private previousEvent({ expression }: TimeMention): Anchor | null {
    const { words } = this.context;
    let first = expression.first;
    while (
      words[first - 1]?.sentence === expression.word.sentence &&
      !/^(?:[,;]|and|but)$/i.test(words[first - 1]!.text)
    )
      first--;
    const event = this.context.eventBefore(words[first]!.start);
    if (event && happened(event) && this.context.wordAt(event).section === expression.word.section)
      return { id: event.id, dated: null, guessed: true };
    return expression.word.section === 'COURSE'
      ? { id: ORIGINS.admission, dated: onDay(this.stay.admission), guessed: true }
      : null;
  }

  /** "The day after extubation". If the event was dated a moment ago, the story's latest day is the better guide. */
  private namedEvent(mention: TimeMention): Anchor | null {
    const { expression } = mention;
    const event = this.context.eventAfter(expression.end);
    if (!event || event.start > (this.context.words[expression.last + 3]?.start ?? Infinity)) return null;
    const previous = this.previousTime(mention);
    return previous && !previous.guessed ? { ...previous, guessed: true } : { id: event.id, dated: null };
  }

  private birth(mention: TimeMention): Anchor | null {
    const born = this.context.times.find((time) => isCalendarDay(time) && BIRTH.test(time.expression.before));
    return born ? this.anchorAt(born) : { ...this.of('admission', mention, 1)!, guessed: true };
  }

  /** The latest dated operation of this stay so far; failing that a dated one further on, and then an undated one. */
  private operation({ entity, expression }: TimeMention): Anchor {
    this.operations ??= findOperations(this.context);
    const { admission, discharge } = this.stay;
    const isOfThisStay = ({ time, word }: Operation) => {
      if (!time) return false;
      const { tie, dated } = this.positionOf(time);
      const day = exactDay(dated);
      if (!tie || tie.days[0] !== tie.days[1]) return false;
      if (word.sentence === expression.word.sentence) return /\b(?:after|from|following|s\/p)\b/.test(expression.after);
      return day === null ? tie.days[0] >= 0 : day >= (admission ?? day) && day <= (discharge ?? day);
    };
    const soFar = this.operations.filter(({ word }) => word.sentence <= expression.word.sentence);
    const done = soFar.filter(({ unnamed, event }) => !unnamed && event && event.start < entity.start);
    const event = (
      done.find(({ word }) => word.section === 'COURSE') ??
      done.find(({ word }) => word.section === 'PROCEDURES') ??
      done.at(-1)
    )?.event;
    const dated =
      soFar.findLast(
        (operation) => !operation.unnamed && !LISTS.includes(operation.word.section) && isOfThisStay(operation),
      ) ??
      this.operations.find(
        (operation) => !operation.unnamed && operation.time && isCalendarDay(operation.time) && isOfThisStay(operation),
      ) ??
      (event ? undefined : soFar.find(isOfThisStay));
    if (dated) return { ...this.anchorAt(dated.time!), guessed: dated.unnamed };
    return { id: event?.id ?? ORIGINS.operation, dated: null };
  }
}

/** "Three days earlier" steps out of the story, which then goes on from where it was. */
function looksBack({ expression: { meaning } }: TimeMention): boolean {
  return (
    meaning.kind === 'moment' &&
    meaning.day?.kind === 'shift' &&
    meaning.day.direction < 0 &&
    !['now', 'admission'].includes(meaning.day.base)
  );
}

function isCalendarDay({ expression: { meaning } }: TimeMention): boolean {
  return meaning.kind === 'moment' && meaning.day?.kind === 'calendar' && meaning.day.day !== undefined;
}

/** A summary tells the history as of admission, and the course and the plan as of discharge. */
function writtenAtDischarge({ expression }: TimeMention, direction: number, wordCount: number): boolean {
  const { meaning, looksAhead, word, before, after } = expression;
  const isDistance =
    meaning.kind === 'moment' && meaning.day !== null && !/^(?:yesterday|last (?:night|evening))/.test(expression.text);
  if (direction > 0 || (direction === 0 && (looksAhead || /\b(?:discharge|home)/.test(before + after)))) return true;
  const lateInNote = expression.first > Math.max(OPENING_WORDS, wordCount / 2);
  return (lateInNote || WRITTEN_AT_DISCHARGE.includes(word.section)) && (direction === 0 || !isDistance);
}

import { type Entity, type EventEntity, isEvent, type TimeEntity } from '../document/types';
import { segment, type Word } from '../text/segment';
import { firstIndexWhere, type TextSpan } from '../text/words';
import { type Expression, spotTimes } from './spot';

/** A time entity with the grammar's reading of its text. */
export interface TimeMention {
  entity: TimeEntity;
  expression: Expression;
}

let latest: { text: string; words: Word[]; expressions: Expression[] } | undefined;

/** The words and time expressions of a text. Edits leave the text alone, so the latest answer is kept. */
export function scanText(text: string): { words: Word[]; expressions: Expression[] } {
  if (latest?.text !== text) {
    const words = segment(text);
    let expressions: Expression[] | undefined;
    latest = {
      text,
      words,
      get expressions() {
        return (expressions ??= spotTimes(text, words));
      },
    };
  }
  return latest;
}

/** A note's words, events and times, with the look-ups that anchoring needs. */
export class NoteContext {
  readonly words: Word[];
  readonly events: EventEntity[];
  readonly times: TimeMention[];

  constructor(text: string, entities: readonly Entity[]) {
    const { words, expressions } = scanText(text);
    this.words = words;
    this.events = entities.filter(isEvent);
    this.times = entities.flatMap((entity) => {
      const expression = expressions[firstIndexWhere(expressions, ({ end }) => end > entity.start)];
      return entity.tag === 'TIMEX3' && expression && expression.start < entity.end ? [{ entity, expression }] : [];
    });
  }

  wordAt({ start }: Pick<TextSpan, 'start'>): Word {
    return this.words[firstIndexWhere(this.words, ({ end }) => end > start)] ?? this.words.at(-1)!;
  }

  /** The days and times of day in a sentence. */
  momentsIn(sentence: number): TimeMention[] {
    const from = (least: number) => firstIndexWhere(this.times, ({ expression }) => expression.word.sentence >= least);
    return this.times
      .slice(from(sentence), from(sentence + 1))
      .filter(({ expression }) => expression.meaning.kind === 'moment');
  }

  eventBefore(offset: number): EventEntity | undefined {
    return this.events[firstIndexWhere(this.events, ({ start }) => start >= offset) - 1];
  }

  eventAfter(offset: number): EventEntity | undefined {
    return this.events[firstIndexWhere(this.events, ({ end }) => end > offset)];
  }
}

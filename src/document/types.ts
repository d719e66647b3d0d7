import type { TextSpan } from '../text/words';
import type {
  Engine,
  EventType,
  Experiencer,
  LinkType,
  Modality,
  PointOrder,
  Polarity,
  Relation,
  TimeMod,
  TimeType,
  Zone,
} from './labels';

/** A probability for each label. */
export type Distribution<Label extends string> = Record<Label, number>;

/** ISO dates, or null when unknown. */
export interface StayDates {
  admission: string | null;
  discharge: string | null;
}

export interface Note extends StayDates {
  text: string;
}

/** The encoder's reading of an entity against admission and discharge. */
export interface StayReading {
  start: Distribution<Zone>;
  end: Distribution<Zone>;
  /** The probability that it lasted, rather than happened at one moment. */
  lasting: number;
}

interface EntityBase extends TextSpan {
  id: string;
  confidence: number;
  sources: Engine[];
  stay?: StayReading;
}

export interface EventEntity extends EntityBase {
  tag: 'EVENT';
  type: EventType;
  polarity: Polarity;
  modality: Modality;
  experiencer: Experiencer;
}

export interface TimeEntity extends EntityBase {
  tag: 'TIMEX3';
  type: TimeType;
  value: string | null;
  mod: TimeMod;
}

export type Entity = EventEntity | TimeEntity;

/** `startEnd` sets the start of `from` against the end of `to`, and so on. */
export type PointReadings = Record<'startStart' | 'startEnd' | 'endStart' | 'endEnd', Distribution<PointOrder>>;

/** The claim "`from` is `type` `to`". */
export interface Link {
  id: string;
  from: string;
  to: string;
  type: LinkType;
  confidence: number;
  /** The engines whose own answer is `type`. */
  sources: Engine[];
  /** The answer of each engine that read this pair. */
  readings: Partial<Record<Engine, Relation>>;
  points?: PointReadings;
}

/** Entities are in text order. */
export interface Document extends Note {
  entities: Entity[];
  links: Link[];
}

export function quoteOf({ text }: Pick<Note, 'text'>, { start, end }: TextSpan): string {
  return text.slice(start, end).replace(/\s+/g, ' ');
}

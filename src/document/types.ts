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

export type DateOrder = 'month-first' | 'day-first';

/** What a person has said about a note's dates. Whatever is left out is read from the text. */
export interface NoteSettings extends StayDates {
  dateOrder?: DateOrder;
  /** Dates to be left unknown, whatever the text seems to say. */
  unknown?: (keyof StayDates)[];
}

export interface Note extends NoteSettings {
  text: string;
}

/** What a person made of an entity or link. One that has none is a suggestion. */
export type Review = 'accepted' | 'corrected' | 'rejected';

/** The time grammar finds entities too. */
export type Source = Engine | 'grammar';

/** A day that a person gave: on the calendar, counted from 1970-01-01, or counted from admission. */
export interface PinnedDay {
  origin: 'calendar' | 'admission';
  day: number;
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
  sources: Source[];
  stay?: StayReading;
  review?: Review;
}

export interface EventEntity extends EntityBase {
  tag: 'EVENT';
  type: EventType;
  polarity: Polarity;
  modality: Modality;
  experiencer: Experiencer;
  pinned?: { start?: PinnedDay; end?: PinnedDay };
}

export interface TimeEntity extends EntityBase {
  tag: 'TIMEX3';
  type: TimeType;
  /** As a person gave it. When null, the value is worked out from the text. */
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
  review?: Review;
}

/** Entities are in text order. */
export interface Document extends Note {
  entities: Entity[];
  links: Link[];
}

export function quoteOf({ text }: Pick<Note, 'text'>, { start, end }: TextSpan): string {
  return text.slice(start, end).replace(/\s+/g, ' ');
}

export function isEvent(entity: Entity): entity is EventEntity {
  return entity.tag === 'EVENT';
}

/** Neither negated, possible, conditional, planned nor someone else's. */
export function happened({ polarity, modality, experiencer }: EventEntity): boolean {
  return polarity === 'POS' && modality === 'FACTUAL' && experiencer === 'PATIENT';
}

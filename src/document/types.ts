import type { TextSpan } from '../text/words';
import type { Engine, EventType, Experiencer, Modality, PointOrder, Polarity, TimeMod, TimeType, Zone } from './labels';
import type { SchemeId } from './schemes';
import { fragmentsOf, type Spanning } from './spans';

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
export const REVIEWS = ['accepted', 'corrected', 'rejected', 'made', 'imported'] as const;
export type Review = (typeof REVIEWS)[number];

/** A link may point at these, whether or not the text names them. */
export const ANCHORS = ['ADMISSION', 'DISCHARGE'] as const;
export type Anchor = (typeof ANCHORS)[number];

export const FORMAT_IDS = ['jsonl', 'i2b2', 'timeml', 'brat', 'anafora', 'xmi'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

/** Attributes as an imported file had them, under its own names. */
export type Properties = Record<string, string>;

/** What entities and links have in common. */
export interface Item {
  id: string;
  confidence: number;
  review?: Review;
  /** The annotator who last decided on it. */
  by?: string;
  /** An item with a comment is flagged. */
  comment?: string;
  properties?: Properties;
}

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

/** The days that an imported file gives a start or an end. */
export interface GivenDays {
  side: 'start' | 'end';
  origin: 'calendar' | 'admission' | 'discharge';
  earliest: number | null;
  latest: number | null;
}

export type Fragment = [start: number, end: number];

interface EntityBase extends Item, TextSpan {
  /** The parts of a discontinuous span, in order and apart. */
  fragments?: Fragment[];
  /** An imported type that none of ours stands for exactly. */
  label?: string;
  sources: Source[];
  stay?: StayReading;
  given?: GivenDays[];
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
  /** As a person gave it. When null, it is worked out from the text. The empty string is a value left blank. */
  value: string | null;
  mod: TimeMod;
}

/** An imported span that is neither an event nor a time, such as a body part. */
export interface OtherEntity extends EntityBase {
  tag: 'OTHER';
  type: 'OTHER';
}

export type Entity = EventEntity | TimeEntity | OtherEntity;

/** `startEnd` sets the start of `from` against the end of `to`, and so on. */
export type PointReadings = Record<'startStart' | 'startEnd' | 'endStart' | 'endEnd', Distribution<PointOrder>>;

/** The claim "`from` is `type` `to`". */
export interface Link extends Item {
  from: string;
  to: string;
  /** A label of its scheme. */
  type: string;
  /** Chartline's own, unless given. */
  scheme?: SchemeId;
  /** The engines whose own answer is `type`. */
  sources: Engine[];
  /** The answer of each engine that read this pair. */
  readings: Partial<Record<Engine, string>>;
  points?: PointReadings;
}

/** Whatever else an imported file held, such as other relations or metadata. It is written back to that format. */
export interface Kept {
  id: string;
  type: string;
  from?: string;
  to?: string;
  properties: Properties;
}

/** Entities are in text order. */
export interface Document extends Note {
  entities: Entity[];
  links: Link[];
  /** The scheme that its links are labelled in. */
  scheme?: SchemeId;
  /** The format that its `properties` and `kept` belong to. */
  format?: FormatId;
  kept?: Kept[];
  /** Marked as finished by its annotator. */
  done?: boolean;
  /** The differences from a second annotator that have been decided. */
  settled?: string[];
}

export interface NamedDocument {
  id: string;
  document: Document;
}

export function isAnchor(id: string): id is Anchor {
  return id === 'ADMISSION' || id === 'DISCHARGE';
}

export function quoteOf({ text }: Pick<Note, 'text'>, span: Spanning): string {
  return fragmentsOf(span)
    .map(([start, end]) => text.slice(start, end))
    .join(' ')
    .replace(/\s+/g, ' ');
}

export function isEvent(entity: Entity): entity is EventEntity {
  return entity.tag === 'EVENT';
}

/** Neither negated, possible, conditional, planned nor someone else's. */
export function happened({ polarity, modality, experiencer }: EventEntity): boolean {
  return polarity === 'POS' && modality === 'FACTUAL' && experiencer === 'PATIENT';
}

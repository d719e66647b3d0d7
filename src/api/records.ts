/** The fields that docs/command-line.md and docs/formats.md describe. */
import type { Engine, Experiencer, Modality, Polarity, TimeMod } from '../document/labels';
import type { SchemeId } from '../document/schemes';
import type { DateOrder, Review, Source } from '../document/types';

/** The earliest and latest day, with null for no bound. */
export type Bounds<Day> = Record<'start' | 'end', [Day | null, Day | null]>;

interface ItemRecord {
  id: string;
  confidence: number;
  review?: Review;
  by?: string;
  comment?: string;
}

export interface EntityRecord extends ItemRecord {
  tag: 'EVENT' | 'TIMEX3' | 'OTHER';
  type: string;
  start: number;
  end: number;
  fragments?: [start: number, end: number][];
  polarity?: Polarity;
  modality?: Modality;
  experiencer?: Experiencer;
  value?: string | null;
  mod?: TimeMod;
  placement: { admission: Bounds<number>; discharge: Bounds<number>; calendar: Bounds<string> };
  sources: Source[];
}

export interface LinkRecord extends ItemRecord {
  from: string;
  to: string;
  type: string;
  scheme?: SchemeId;
  sources: Engine[];
  readings: Partial<Record<Engine, string>>;
}

export interface AnnotatedNote {
  id: string;
  text: string;
  admission: string | null;
  discharge: string | null;
  dateOrder: DateOrder;
  dateOrderAssumed: boolean;
  entities: EntityRecord[];
  links: LinkRecord[];
  setAside: LinkRecord[];
}

type With<T, Needed extends keyof T> = Partial<T> & Pick<T, Needed>;

/** A note as a program gives it. Only the text is needed. */
export interface NoteInput extends With<Omit<AnnotatedNote, 'entities' | 'links'>, 'text'> {
  entities?: With<EntityRecord, 'id' | 'type' | 'start' | 'end'>[];
  links?: With<LinkRecord, 'from' | 'to' | 'type'>[];
}

import type { EventType, LinkType, Zone } from '../../src/document/labels';
import { ZONES } from '../../src/document/labels';
import type { Document, Entity, EventEntity, Link } from '../../src/document/types';
import { scanText } from '../../src/time/note-context';
import { typeOf } from '../../src/time/spot';

export type GivenEvent = Partial<EventEntity> & { zones?: [Zone, Zone?] };

export interface Given extends Partial<Pick<Document, 'admission' | 'discharge' | 'dateOrder'>> {
  /** By quoted text, which is also the id. A second mention of the same words is "words#2". */
  events?: Record<string, EventType | [EventType, GivenEvent]>;
  links?: [from: string, type: LinkType, to: string, more?: Partial<Link>][];
}

export const MARCH_STAY = { admission: '2021-03-04', discharge: '2021-03-10' };

const sure = (zone: Zone) => Object.fromEntries(ZONES.map((other) => [other, other === zone ? 0.95 : 0.01]));

/** A document with the given events and links, and the times that the grammar is sure of, each named by its text. */
export function documentOf(text: string, { events = {}, links = [], ...settings }: Given = {}): Document {
  const times = scanText(text)
    .expressions.filter(({ verdict }) => verdict === 'yes')
    .map(({ start, end, meaning }) => ({
      id: text.slice(start, end),
      tag: 'TIMEX3',
      type: typeOf(meaning),
      start,
      end,
      value: null,
      mod: 'NA',
      confidence: 1,
      sources: [],
    }));
  const given = Object.entries(events).map(([id, described]) => {
    const [type, { zones, ...fields }] = typeof described === 'string' ? [described, {} as GivenEvent] : described;
    const [words, nth] = id.split('#') as [string, string?];
    const start = nth ? text.lastIndexOf(words) : text.indexOf(words);
    if (start < 0) throw new Error(`The text has no "${words}".`);
    const stay = zones && { start: sure(zones[0]), end: sure(zones[1] ?? zones[0]), lasting: zones[1] ? 0.95 : 0.05 };
    const plain = { polarity: 'POS', modality: 'FACTUAL', experiencer: 'PATIENT', confidence: 1, sources: [] };
    return { id, tag: 'EVENT', type, start, end: start + words.length, ...plain, stay, ...fields };
  });
  return {
    text,
    admission: null,
    discharge: null,
    ...settings,
    entities: ([...times, ...given] as Entity[]).sort((a, b) => a.start - b.start),
    links: links.map(([from, type, to, more], index) => ({
      id: `L${index}`,
      from,
      to,
      type,
      confidence: 0.9,
      sources: [],
      readings: {},
      ...more,
    })),
  };
}

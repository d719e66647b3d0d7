/** Collects what a reader finds in one file, and checks it. */
import { schemeField } from '../document/decisions';
import { checkStay, isoDay, LONGEST_NOTE, TOO_LONG } from '../document/note';
import { type SchemeId, schemeListing } from '../document/schemes';
import { inTextOrder, spanOf } from '../document/spans';
import { type Anchor, type Entity, type FormatId, type Fragment, isAnchor } from '../document/types';
import type { Kept, Link, Properties, StayDates } from '../document/types';
import { type Dialect, extraName, readAttributes } from './dialect';
import type { Imported } from './format';
import { fitOffsets, fits, type ReadOffset, type WrittenSpan } from './offsets';

/** Where in the file, for a message. */
export type Place = () => string;

export interface FoundEntity extends WrittenSpan {
  place: Place;
  id: string | undefined;
  tag: Entity['tag'];
  /** The type of an OTHER entity. */
  label?: string;
  properties: Properties;
  comment?: string;
}

export interface FoundLink extends Pick<Link, 'from' | 'to' | 'type' | 'properties' | 'comment'> {
  place: Place;
  id: string | undefined;
}

export function fault(place: Place, cause: string): Error {
  return new Error(`${place()}: ${cause}`);
}

export function offsetPair(place: Place, start: string | undefined, end: string | undefined): Fragment {
  if (![start, end].every((offset) => /^\s*\d+\s*$/.test(offset ?? '')))
    throw fault(place, 'The start and the end of a span must be whole numbers.');
  return [Number(start), Number(end)];
}

export class Incoming {
  readonly entities: FoundEntity[] = [];
  readonly links: FoundLink[] = [];
  readonly kept: Kept[] = [];
  readonly notices: string[] = [];
  /** Ids that stand for admission or discharge. */
  readonly anchors = new Map<string, Anchor>();
  private readonly dates: StayDates = { admission: null, discharge: null };

  constructor(
    private readonly format: FormatId,
    private readonly dialect: Dialect,
    readonly text: string,
  ) {
    if (text.length > LONGEST_NOTE) throw new Error(TOO_LONG);
  }

  setDate(end: keyof StayDates, written: string | undefined): void {
    try {
      if (written) this.dates[end] = isoDay(written);
    } catch (error) {
      this.notices.push(`The ${end} date was left out: ${(error as Error).message}`);
    }
  }

  /** Without `read`, the way of counting offsets is found from the spans. */
  finish(schemes: SchemeId[], read?: ReadOffset): Imported {
    const spans = this.entities.filter((found) => !this.takeAnchor(found));
    const fitted = read ? { read } : fitOffsets(this.text, spans);
    if (fitted.repair) this.notices.push(fitted.repair);
    const entities = spans.map((found) => this.entityOf(found, fitted.read));
    const misquoted = spans.filter((found) => found.quote !== undefined && !fits(this.text, fitted.read, found));
    for (const { place, id } of misquoted) {
      const misfit = fault(place, `The offsets of ${id} do not cover the words that it quotes.`);
      if (2 * misquoted.length >= spans.length) throw misfit;
      this.notices.push(`${misfit.message} The offsets were kept.`);
    }
    const ids = new Set<string>();
    for (const { place, id } of spans) {
      if (ids.has(id!) || isAnchor(id!)) throw fault(place, `The id ${id} is already taken.`);
      ids.add(id!);
    }
    const scheme = schemeField(this.schemeAmong(schemes));
    const links = this.linksBetween(ids, scheme);
    checkStay(this.dates);
    const { text, format, kept, notices } = this;
    const document = { text, ...this.dates, entities: entities.sort(inTextOrder), links, scheme, format };
    return { document: kept.length > 0 ? { ...document, kept } : document, notices };
  }

  private takeAnchor({ id, properties }: FoundEntity): boolean {
    const anchor = properties[extraName('anchor')] ?? '';
    if (id && isAnchor(anchor)) this.anchors.set(id, anchor);
    return isAnchor(anchor);
  }

  private entityOf({ place, id, tag, label, parts, properties, comment }: FoundEntity, read: ReadOffset): Entity {
    if (!id) throw fault(place, 'An entity has no id.');
    const offsets = parts.map(([start, end]): Fragment => {
      if (end < start) throw fault(place, `${id} ends at ${end}, before its start at ${start}.`);
      if (read(start) === undefined || read(end) === undefined)
        throw fault(place, `${id} ends at ${end}, past the end of the text.`);
      return [read(start)!, read(end)!];
    });
    const attributes = tag === 'OTHER' ? { tag, type: tag, label } : readAttributes(this.dialect, tag, properties);
    const common = { id, ...spanOf(offsets), confidence: 1, sources: [], review: 'imported', properties, comment };
    return { ...common, ...attributes } as Entity;
  }

  private schemeAmong(schemes: SchemeId[]): SchemeId {
    const names = [...new Set(this.links.map(({ type }) => type))];
    const unknown = names.filter((name) => !schemeListing([name], schemes));
    if (unknown.length > 0) this.notices.push(`These link labels are kept, but place nothing: ${unknown.join(', ')}.`);
    return (
      schemeListing(
        names.filter((name) => !unknown.includes(name)),
        schemes,
      ) ?? schemes.at(-1)!
    );
  }

  private linksBetween(entities: ReadonlySet<string>, scheme: SchemeId | undefined): Link[] {
    const taken = new Set<string>();
    return this.links.map(({ place, id: written, ...link }, index) => {
      const [from, to] = [link.from, link.to].map((end) => {
        if (entities.has(end)) return end;
        if (this.anchors.has(end)) return this.anchors.get(end)!;
        throw fault(place, `The link ${written ? `${written} ` : ''}points at "${end}", which is not in the file.`);
      }) as [string, string];
      if (!link.type) throw fault(place, 'A link has no label.');
      const id = written && !taken.has(written) ? written : `link-${index}`;
      taken.add(id);
      return { ...link, id, from, to, scheme, confidence: 1, sources: [], readings: {}, review: 'imported' };
    });
  }
}

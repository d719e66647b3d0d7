/** A note as one format can hold it, with a count of whatever it cannot. */
import { type SchemeId, SCHEMES } from '../document/schemes';
import { ANCHORS, type Document, type Entity, type Item, type Kept, type Link } from '../document/types';
import type { Properties, StayDates, TimeEntity } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import { knowledgeOf } from '../reasoning/knowledge';
import { translate } from '../reasoning/translate';
import { xmlSafe } from '../text/xml-safe';
import { stayDatesOf } from '../time/stay';
import { type Dialect, extraName, writeAttributes } from './dialect';
import type { Writer } from './format';

export class Outgoing {
  readonly text: string;
  readonly dates: StayDates;
  readonly scheme: SchemeId;
  /** With the value of each time worked out. */
  readonly entities: Entity[];
  /** The surest first, since the i2b2 scorer hears them in file order. */
  readonly links: Link[];
  readonly kept: Kept[];
  private readonly document: Document;
  private readonly losses = new Map<string, number>();

  constructor(
    readonly interpretation: Interpretation,
    private readonly writer: Writer,
    scheme?: SchemeId,
  ) {
    const document = (this.document = interpretation.document);
    const own = document.scheme ?? 'chartline';
    this.scheme = scheme ?? (!writer.schemes || writer.schemes.includes(own) ? own : writer.schemes[0]!);
    this.text = writer.holds.includes('control characters') ? document.text : xmlSafe(document.text);
    if (this.text !== document.text) this.lose('control characters, each written as a space', 0);
    this.dates = stayDatesOf(interpretation.times.stay);
    if (!writer.holds.includes('dates') && (document.admission ?? document.discharge) !== null)
      this.lose('the dates of admission and discharge', 0);
    this.entities = interpretation.entities.flatMap((entity) => this.held(entity));
    const ids = new Set<string>([...ANCHORS, ...this.entities.map(({ id }) => id)]);
    this.links = this.translated(ids).sort((a, b) => sureness(b) - sureness(a));
    const gone = new Set(document.entities.map(({ id }) => id).filter((id) => !ids.has(id)));
    const kept = (document.kept ?? []).filter(({ from, to }) => !gone.has(from ?? '') && !gone.has(to ?? ''));
    this.kept = this.isOwnFormat ? kept : [];
    if (this.kept.length < kept.length) this.lose(`other annotations from ${document.format}`, kept.length);
    for (const item of [...this.entities, ...this.links]) {
      if (item.comment && !writer.holds.includes('comments')) this.lose('comments');
      if (item.review !== 'imported') this.lose('confidence, review states and authors', 0);
    }
  }

  get isOwnFormat(): boolean {
    return this.document.format === this.writer.id;
  }

  get notices(): string[] {
    return Array.from(this.losses, ([what, count]) => (count > 0 ? `${what} (${count})` : what));
  }

  /** A count of 0 is for what is not counted. */
  lose(what: string, count = 1): void {
    this.losses.set(what, (this.losses.get(what) ?? 0) + count);
  }

  /** An item's imported attributes, if they belong to the format being written. */
  importedOf(item: Item): Properties | undefined {
    return this.isOwnFormat ? item.properties : undefined;
  }

  attributesOf(entity: Entity, dialect: Dialect): Properties {
    if (entity.tag === 'OTHER') return { ...this.importedOf(entity) };
    const properties = writeAttributes(dialect, entity, this.importedOf(entity));
    if (ANCHORS.some((id) => id === entity.id)) properties[extraName('anchor')] = entity.id;
    if (this.writer.holds.includes('extra attributes')) return properties;
    for (const field of ['type', 'polarity', 'modality', 'experiencer', 'value', 'mod'])
      if (extraName(field) in properties) this.lose(`the ${field} of some entities`, 0);
    return Object.fromEntries(Object.entries(properties).filter(([name]) => !name.startsWith('chartline')));
  }

  /** Empty times that stand for admission and discharge, for those that a link points at or that are `wanted`. */
  standIns(wanted: (value: string | null) => boolean = () => false): TimeEntity[] {
    return ANCHORS.map((id) => ({ id, value: this.dates[id === 'ADMISSION' ? 'admission' : 'discharge'] }))
      .filter(({ id, value }) => wanted(value) || this.links.some(({ from, to }) => from === id || to === id))
      .map(({ id, value }) => ({
        id,
        tag: 'TIMEX3',
        type: 'DATE',
        start: 0,
        end: 0,
        value,
        mod: 'NA',
        confidence: 1,
        sources: [],
      }));
  }

  /** Gives out ids of the format's own form. An imported one is kept, since other annotations may name it. */
  namer(): (item: Pick<Item, 'id'>, make: (count: number) => string, form: RegExp) => string {
    const given = new Map<object, string>();
    const all = [...this.document.entities, ...this.document.links, ...this.kept];
    const reserved = new Set(this.isOwnFormat ? all.map(({ id }) => id) : []);
    const used = new Set<string>();
    const counts = new Map<string, number>();
    return (item, make, form) => {
      if (given.has(item)) return given.get(item)!;
      let id = item.id;
      if (!reserved.has(id) || used.has(id) || !form.test(id)) {
        let count = counts.get(make(0)) ?? 0;
        do id = make(count++);
        while (reserved.has(id) || used.has(id));
        counts.set(make(0), count);
      }
      used.add(id);
      given.set(item, id);
      return id;
    };
  }

  private held(entity: Entity): Entity[] {
    const { holds } = this.writer;
    if (entity.tag === 'OTHER' && !this.isOwnFormat && !holds.includes('other types')) {
      this.lose('entities that are neither events nor times');
      return [];
    }
    if (entity.fragments && !holds.includes('fragments')) this.lose('the gaps in discontinuous spans');
    if (entity.properties && !this.isOwnFormat)
      this.lose(`the types and attributes that only ${this.document.format} has`, 0);
    if (entity.tag === 'EVENT' && entity.pinned) this.lose('days that a person gave to events');
    return [entity.tag === 'TIMEX3' ? { ...entity, ...this.interpretation.valueOf(entity) } : entity];
  }

  private translated(ids: ReadonlySet<string>): Link[] {
    const { links, setAsideLinks } = this.interpretation;
    const knowledge = knowledgeOf(this.interpretation);
    const scheme = SCHEMES[this.scheme].name;
    return links.flatMap((link) => {
      const dropped = (why: string) => (this.lose(why), []);
      if (!link.review && setAsideLinks.has(link.id)) return dropped('suggested links that contradict surer ones');
      if (!ids.has(link.from) || !ids.has(link.to)) return dropped('links to entities that were left out');
      const translation = translate(link, this.scheme, knowledge(link));
      if (!translation) return dropped(`${link.type} links, for which ${scheme} has no label`);
      const { fit, ...labelling } = translation;
      if (fit !== 'exact')
        this.lose(
          `the exact sense of ${link.type}, written as ${scheme}’s ${fit === 'wider' ? '' : 'nearest label, '}${labelling.type}`,
        );
      return { ...link, ...labelling, properties: labelling.from === link.from ? link.properties : undefined };
    });
  }
}

function sureness({ review, confidence }: Link): number {
  return review ? 2 : confidence;
}

import { group } from 'd3';
import { inTextOrder } from '../../document/spans';
import { type Entity, type Properties, quoteOf } from '../../document/types';
import { shorten } from '../../text/shorten';
import type { Writer } from '../format';
import type { Outgoing } from '../outgoing';
import { block, element, field, xmlFile, xmlText } from '../xml';
import { DIALECT, FROM, INSTANCE_ATTRIBUTES, PART, TO, withExtrasInComment } from './dialect';

const NAMES = { EVENT: ['EVENT', 'e'], TIMEX3: ['TIMEX3', 't'], OTHER: ['SIGNAL', 's'] } as const;
const UNSTATED = { tense: 'NONE', aspect: 'NONE', pos: 'OTHER' };

export const timemlWriter: Writer = {
  id: 'timeml',
  schemes: ['timeml', 'timebank-dense', 'matres'],
  holds: ['dates', 'extra attributes'],
  write: (note, name) => [
    { path: `${name}.tml`, content: xmlFile(block('TimeML', new TimemlFile(note).children(name))) },
  ],
};

class TimemlFile {
  private readonly idFor: ReturnType<Outgoing['namer']>;
  private readonly instances: string[] = [];
  /** For each entity that was written, the ids that a link can name it by. */
  private readonly ends = new Map<string, { isEvent: boolean; ids: string[] }>();
  private readonly keptInstances;

  constructor(private readonly note: Outgoing) {
    this.idFor = note.namer();
    this.keptInstances = group(
      note.kept.filter(({ type }) => type === 'MAKEINSTANCE'),
      ({ from }) => from,
    );
  }

  children(name: string): string[] {
    const { note } = this;
    const imported = note.kept.filter(({ type }) => type === PART).map(({ properties }) => properties);
    const parts =
      imported.length > 0
        ? imported
        : [
            { name: 'DOCID', text: name },
            { name: 'TEXT', start: '0', end: String(note.text.length) },
          ];
    const hasDct = parts.some((part) => part.name === 'DCT');
    const anchors = note
      .standIns((value) => value !== null && !hasDct)
      .map((standIn) => {
        // A discharge summary is written at discharge.
        const isDct = standIn.id === 'DISCHARGE' && !hasDct;
        const time = this.span(standIn, undefined, isDct ? { functionInDocument: 'CREATION_TIME' } : {});
        return isDct ? element('DCT', {}, time) : time;
      });
    const waiting = note.entities.toSorted(inTextOrder);
    const written = parts.map((part) =>
      part.text === undefined
        ? element(part.name!, {}, this.inline(waiting, Number(part.start), Number(part.end)))
        : field(part.name!, part.text),
    );
    for (const entity of waiting) this.drop(entity);
    const first = parts[0]?.name === 'DOCID' ? written.splice(0, 1) : [];
    return [...first, ...anchors, ...written, ...this.instances, ...this.links()];
  }

  /** The text with its spans as elements, taking them from the front of `waiting`. Spans can nest, but not cross. */
  private inline(waiting: Entity[], from: number, to: number): string {
    let [markup, at] = ['', from];
    while (waiting[0] && (waiting[0].start < to || waiting[0].end === to)) {
      const entity = waiting.shift()!;
      if (entity.start < at || entity.end > to) this.drop(entity);
      else {
        markup += xmlText(this.note.text.slice(at, entity.start));
        markup += this.span(entity, this.inline(waiting, entity.start, entity.end));
        at = entity.end;
      }
    }
    return markup + xmlText(this.note.text.slice(at, to));
  }

  private drop(entity: Entity): void {
    this.note.lose(`“${shorten(quoteOf(this.note, entity), 40)}” at ${entity.start}, which crosses another span`, 0);
  }

  private span(entity: Entity, content: string | undefined, more: Properties = {}): string {
    const [name, prefix] = NAMES[entity.tag];
    const id = this.idFor(entity, (count) => `${prefix}${count + 1}`, new RegExp(`^${prefix}\\w+$`));
    const attributes = withExtrasInComment(this.note.attributesOf(entity, DIALECT));
    const ids = entity.tag === 'EVENT' ? this.addInstances(entity, id, attributes) : [id];
    this.ends.set(entity.id, { isEvent: entity.tag === 'EVENT', ids });
    return element(name, { [`${prefix}id`]: id, ...attributes, ...more }, content);
  }

  /** Moves the event's polarity and modality to its first instance. An imported event that had none needs none. */
  private addInstances(entity: Entity, eventID: string, attributes: Properties): string[] {
    const isLinked = () => this.note.links.some(({ from, to }) => from === entity.id || to === entity.id);
    const kept = this.keptInstances.get(entity.id);
    if (!kept && this.note.importedOf(entity) && !isLinked()) return [];
    const own = Object.fromEntries(INSTANCE_ATTRIBUTES.map((name) => [name, attributes[name]]));
    for (const name of INSTANCE_ATTRIBUTES) delete attributes[name];
    return (kept ?? [{ id: '', properties: UNSTATED }]).map((instance, index) => {
      const eiid = this.idFor(instance, (count) => `ei${count + 1}`, /^ei\w+$/);
      this.instances.push(element('MAKEINSTANCE', { eventID, eiid, ...instance.properties, ...(index === 0 && own) }));
      return eiid;
    });
  }

  private links(): string[] {
    const { note } = this;
    const lid = (item: { id: string }) => this.idFor(item, (count) => `l${count + 1}`, /^l\w+$/);
    const temporal = note.links.flatMap((link) => {
      const [from, to] = [this.ends.get(link.from), this.ends.get(link.to)];
      if (!from || !to) return (note.lose('links to entities that were left out'), []);
      const attributes: Partial<Properties> = { ...note.importedOf(link), relType: link.type };
      for (const [{ isEvent, ids }, names] of [
        [from, FROM],
        [to, TO],
      ] as const) {
        const named = ids.find((id) => id === attributes[names[0]]) ?? ids[0];
        for (const name of names) delete attributes[name];
        attributes[names[isEvent ? 0 : 1]] = named;
      }
      return element('TLINK', { lid: lid(link), ...attributes });
    });
    const others = note.kept.filter(
      ({ type, from = '', to = '' }) => type.endsWith('LINK') && this.ends.has(from) && this.ends.has(to),
    );
    return [...temporal, ...others.map((link) => element(link.type, { lid: lid(link), ...link.properties }))];
  }
}

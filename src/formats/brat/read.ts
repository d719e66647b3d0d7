/** brat standoff: an .ann file beside its .txt. */
import { SCHEME_IDS, schemeListing } from '../../document/schemes';
import { spanOf } from '../../document/spans';
import type { Entity, Fragment, Properties } from '../../document/types';
import type { Imported } from '../format';
import { fault, type FoundEntity, Incoming, offsetPair, type Place } from '../incoming';
import { DIALECT, EVENT_ARGUMENTS, EVENT_ID, SET, tagOf, TYPE, UNBROKEN } from './dialect';

/** Each two members of a set get a link. */
const LARGEST_SET = 200;

interface Line {
  place: Place;
  id: string;
  type: string;
  values: string[];
  tail: string | undefined;
}

const isTemporal = (type: string) => schemeListing([type], SCHEME_IDS) !== undefined;

export function readBrat(annotations: string, text: string): Imported {
  const note = new Incoming('brat', DIALECT, text);
  const lines = linesOf(annotations);
  const ofKind = (kinds: string) => lines.filter(({ id }) => kinds.includes(id[0]!));
  const keep = ({ id, type, values, tail }: Line, from?: string, to?: string) =>
    note.kept.push({ id, type, from, to, properties: { values: values.join(' '), ...(tail && { tail }) } });

  const spans = new Map<string, FoundEntity>();
  for (const { place, id, type, values, tail } of ofKind('T')) {
    const parts = values
      .join(' ')
      .split(';')
      .map((part) => offsetPair(place, ...(part.trim().split(' ') as [string, string])));
    const found = { place, id, tag: tagOf(type, false), label: type, parts, quote: tail, properties: { [TYPE]: type } };
    note.entities.push(found);
    spans.set(id, found);
  }
  const spanAt = (place: Place, id: string | undefined) => {
    const found = spans.get(id?.replace(/^.*:/, '') ?? '');
    if (!found) throw fault(place, `It points at "${id ?? ''}", which is not in the file.`);
    return found;
  };
  for (const line of ofKind('E')) {
    const trigger = spanAt(line.place, line.type);
    spans.set(line.id, trigger);
    if (EVENT_ID in trigger.properties) keep(line, trigger.id);
    else {
      Object.assign(
        trigger.properties,
        { [EVENT_ID]: line.id },
        line.values.length > 0 && { [EVENT_ARGUMENTS]: line.values.join(' ') },
      );
      trigger.tag = tagOf(trigger.label!, true);
    }
  }
  for (const line of ofKind('R*')) {
    const { place, id, type, values } = line;
    const ordered = values[0]?.startsWith('Arg2:') ? values.toReversed() : values;
    const ends = [...new Set(ordered.map((value) => spanAt(place, value).id!))];
    if (values.length < 2) throw fault(place, 'A relation needs two ends.');
    if (ends.length > LARGEST_SET) throw fault(place, `The set has more than the limit of ${LARGEST_SET} members.`);
    if (!isTemporal(type)) keep(line, ends[0], ends.at(-1));
    else if (id !== '*') note.links.push({ place, id, type, from: ends[0]!, to: ends.at(-1)! });
    else {
      const properties = { [SET]: String(note.links.length) };
      ends.forEach((from, index) => {
        for (const to of ends.slice(index + 1)) note.links.push({ place, id: undefined, type, from, to, properties });
      });
    }
  }
  const links = new Map(note.links.map((link) => [link.id, link]));
  for (const line of ofKind('AM#N')) {
    const [target = '', value = ''] = line.values;
    const item = spans.get(target) ?? links.get(target);
    if (item && line.type === 'AnnotatorNotes' && !item.comment && line.tail) item.comment = line.tail;
    else if (spans.has(target) && 'AM'.includes(line.id[0]!)) (item!.properties as Properties)[line.type] = value;
    else keep(line, spans.get(target)?.id);
  }
  const { document, notices } = note.finish(SCHEME_IDS);
  return { document: { ...document, entities: document.entities.map((entity) => rejoined(entity, text)) }, notices };
}

function linesOf(annotations: string): Line[] {
  return annotations.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const place = () => `line ${index + 1}`;
    const [id = '', body = '', ...tail] = line.split('\t');
    const [type, ...values] = body.trim().split(/ +/);
    if (!/^(?:[TERAMN#]\S*|\*)$/.test(id) || !type)
      throw fault(place, 'A line must be an id, a tab, and a type with its values.');
    return { place, id, type, values, tail: tail.length > 0 ? tail.join('\t') : undefined };
  });
}

function rejoined(entity: Entity, text: string): Entity {
  if (!entity.fragments || !(UNBROKEN in entity.properties!)) return entity;
  const parts = entity.fragments.map(([start, end], index, all): Fragment => {
    const next = all[index + 1]?.[0] ?? end;
    return [start, text.slice(end, next).trim() === '' ? next : end];
  });
  return { ...entity, ...spanOf(parts) };
}

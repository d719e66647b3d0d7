/** i2b2 2012 XML. */
import { type Anchor, ANCHORS, isAnchor, type Properties, quoteOf } from '../document/types';
import { type Dialect, vocabulary } from './dialect';
import type { Imported, Writer } from './format';
import { fault, Incoming, offsetPair } from './incoming';
import { toCodePoints } from './offsets';
import { block, childOf, childrenOf, element, type Xml, xmlFile } from './xml';

const DIALECT: Dialect = {
  EVENT: {
    type: vocabulary('type'),
    polarity: vocabulary('polarity'),
    modality: vocabulary('modality', {}, { HYPOTHETICAL: 'CONDITIONAL', HEDGED: 'POSSIBLE' }),
  },
  TIMEX3: { type: vocabulary('type', {}, { SET: 'FREQUENCY' }), value: vocabulary('val'), mod: vocabulary('mod') },
};
const ANCHOR_NAMES: Record<Anchor, string> = { ADMISSION: 'Admission', DISCHARGE: 'Discharge' };
const endOf = (anchor: Anchor) => (anchor === 'ADMISSION' ? 'admission' : 'discharge');

/** Real files leave & and < unescaped in the attributes of their tags. */
export function escapeBareMarkup(source: string): string {
  const tags = source.lastIndexOf('<TAGS>');
  if (tags < 0) return source;
  const escaped = source
    .slice(tags)
    .replace(/="[^"\n]*"/g, (value) =>
      value.replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi, '&amp;').replaceAll('<', '&lt;'),
    );
  return source.slice(0, tags) + escaped;
}

export function readI2b2(xml: Xml): Imported {
  const note = new Incoming('i2b2', DIALECT, childOf(xml.root, 'TEXT')!.text);
  for (const anchor of ANCHORS) note.anchors.set(ANCHOR_NAMES[anchor], anchor).set(anchor, anchor);
  for (const tag of childrenOf(childOf(xml.root, 'TAGS'))) {
    const place = xml.placeOf(tag);
    const { id, ...attributes } = tag.attributes as Properties;
    if (tag.name === 'EVENT' || tag.name === 'TIMEX3') {
      const { start, end, text: quote, ...properties } = attributes;
      note.entities.push({ place, id, tag: tag.name, parts: [offsetPair(place, start, end)], quote, properties });
    } else if (tag.name === 'TLINK') {
      const { fromID: from, toID: to, type = '' } = attributes;
      if (!from || !to) throw fault(place, 'A TLINK needs a fromID and a toID.');
      if (type) note.links.push({ place, id, from, to, type: type.toUpperCase() });
      else note.notices.push(`${place()}: The link ${id} has no type, and was left out.`);
    } else if (tag.name === 'SECTIME' && isAnchor(attributes.type ?? '')) {
      note.setDate(endOf(attributes.type as Anchor), attributes.dvalue);
      if (id) note.anchors.set(id, attributes.type as Anchor);
    } else note.kept.push({ id: id ?? '', type: tag.name, properties: attributes });
  }
  return note.finish(['i2b2', 'i2b2-unmerged']);
}

export const i2b2Writer: Writer = {
  id: 'i2b2',
  schemes: ['i2b2', 'i2b2-unmerged'],
  holds: ['dates'],
  write(note, name) {
    const [idFor, offset] = [note.namer(), toCodePoints(note.text)];
    const placed = ({ start, end }: { start: number; end: number }) => ({
      start: String(offset(start)),
      end: String(offset(end)),
      text: note.text.slice(start, end).replace(/\r\n|\s/g, ' '),
    });
    const ends = new Map<string, { id: string; text: string }>(
      ANCHORS.map((anchor) => [anchor, { id: ANCHOR_NAMES[anchor], text: ANCHOR_NAMES[anchor] }]),
    );
    const entities = note.entities
      .toSorted((a, b) => a.tag.localeCompare(b.tag))
      .map((entity) => {
        const prefix = entity.tag[0]!;
        const id = idFor(entity, (count) => `${prefix}${count}`, /^\w+$/);
        ends.set(entity.id, { id, text: quoteOf(note, { start: entity.start, end: entity.end }) });
        // The scorer's patterns need every attribute, in this order.
        const order =
          entity.tag === 'EVENT' ? { modality: '', polarity: '', type: '' } : { type: '', val: '', mod: '' };
        return element(entity.tag, { id, ...placed(entity), ...order, ...note.attributesOf(entity, DIALECT) });
      });
    const links = note.links.map((link) => {
      const [from, to] = [ends.get(link.from)!, ends.get(link.to)!];
      const prefix = isAnchor(link.from) || isAnchor(link.to) ? 'SECTIME' : 'TL';
      const id = idFor(link, (count) => `${prefix}${count}`, /^\w+$/);
      return element('TLINK', {
        id,
        fromID: from.id,
        fromText: from.text,
        toID: to.id,
        toText: to.text,
        type: link.type,
      });
    });
    const sections = ANCHORS.flatMap((type, index) => {
      const dvalue = note.dates[endOf(type)];
      const dated = note.entities.find((entity) => entity.tag === 'TIMEX3' && entity.value === dvalue);
      const span = note.interpretation.times.stay.source[endOf(type)] ?? dated ?? { start: 0, end: 0 };
      return dvalue === null ? [] : element('SECTIME', { id: `S${index}`, ...placed(span), type, dvalue });
    });
    const kept = note.kept.map(({ id, type, properties }) => element(type, { id, ...properties }));
    const tags = block('TAGS', [...entities, ...links, ...sections, ...kept]);
    const root = block('ClinicalNarrativeTemporalAnnotation', [element('TEXT', {}, cdata(note.text)), tags]);
    return [{ path: `${name}.xml`, content: xmlFile(root) }];
  },
};

/** CDATA can hold neither a CR nor its own closing mark, so it is left for those. */
function cdata(text: string): string {
  return `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>').replaceAll('\r', ']]>&#13;<![CDATA[')}]]>`;
}

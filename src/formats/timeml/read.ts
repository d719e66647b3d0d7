/** TimeML. The note's text is its TEXT, after a line for each other part that has labels in it, such as the DCT. */
import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { type Fragment, isAnchor, type Properties } from '../../document/types';
import { extraName } from '../dialect';
import type { Imported } from '../format';
import { type FoundEntity, Incoming } from '../incoming';
import { childOf, childrenOf, type Xml } from '../xml';
import { DIALECT, FROM, INSTANCE_ATTRIBUTES, PART, TO, withExtrasFromComment } from './dialect';

const ID_NAMES: Record<string, string> = { EVENT: 'eid', TIMEX3: 'tid', SIGNAL: 'sid' };
const STANDOFF = ['MAKEINSTANCE', 'TLINK', 'SLINK', 'ALINK'];

const isSpan = ({ name }: XmlElement) => Object.hasOwn(ID_NAMES, name);
const hasWords = (node: XmlElement): boolean =>
  childrenOf(node).some((child) => (isSpan(child) ? child.text !== '' : hasWords(child)));

export function readTimeml(xml: Xml): Imported {
  const { text, entities, standoff, parts } = flatten(xml);
  const note = new Incoming('timeml', DIALECT, text);
  note.entities.push(...entities);
  note.kept.push(...parts.map((properties, index) => ({ id: `${PART}-${index}`, type: PART, properties })));
  for (const { properties } of entities) {
    const anchor = properties[extraName('anchor')] ?? '';
    if (isAnchor(anchor) && !properties.value?.startsWith('X'))
      note.setDate(anchor === 'ADMISSION' ? 'admission' : 'discharge', properties.value);
  }

  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  const events = new Map<string, string>();
  const instanced = new Set<FoundEntity>();
  for (const { attributes } of standoff.filter(({ name }) => name === 'MAKEINSTANCE')) {
    const { eiid = '', eventID = '', ...properties } = attributes as Properties;
    note.kept.push({ id: eiid, type: 'MAKEINSTANCE', from: eventID, properties });
    events.set(eiid, eventID);
    const event = byId.get(eventID);
    if (!event || instanced.has(event)) continue;
    instanced.add(event);
    for (const name of INSTANCE_ATTRIBUTES) if (name in properties) event.properties[name] = properties[name]!;
  }
  for (const link of standoff.filter(({ name }) => name !== 'MAKEINSTANCE')) {
    const { lid, ...properties } = link.attributes as Properties;
    const [from, to] = [FROM, TO].map((names) => {
      const named = names.map((name) => properties[name]).find(Boolean) ?? '';
      return events.get(named) ?? named;
    }) as [string, string];
    const place = xml.placeOf(link);
    if (link.name === 'TLINK')
      note.links.push({ place, id: lid, from, to, type: properties.relType ?? '', properties });
    else note.kept.push({ id: lid ?? '', type: link.name, from, to, properties });
  }
  return note.finish(['timeml', 'timebank-dense', 'matres'], (offset) => offset);
}

function flatten(xml: Xml) {
  let text = '';
  const [entities, standoff, parts]: [FoundEntity[], XmlElement[], Properties[]] = [[], [], []];
  const visit = (node: XmlElement['children'][number], withText: boolean) => {
    if (node instanceof XmlText && withText) text += node.text;
    if (!(node instanceof XmlElement)) return;
    if (STANDOFF.includes(node.name)) return void standoff.push(node);
    const span: Fragment = [text.length, text.length];
    if (isSpan(node)) {
      const { [ID_NAMES[node.name]!]: id, ...attributes } = node.attributes as Properties;
      const tag = node.name === 'EVENT' || node.name === 'TIMEX3' ? node.name : 'OTHER';
      const properties = withExtrasFromComment(attributes);
      entities.push({ place: xml.placeOf(node), id, tag, label: node.name, parts: [span], properties });
    }
    for (const child of node.children) visit(child, withText);
    span[1] = text.length;
  };
  // Older files have their text straight in the root.
  if (!childOf(xml.root, 'TEXT')) visit(xml.root, true);
  else {
    for (const part of childrenOf(xml.root)) {
      const isInText = part.name === 'TEXT' || hasWords(part);
      if (isInText && text !== '') text += '\n';
      const [start, spansBefore] = [text.length, entities.length];
      visit(part, isInText);
      if (isInText) parts.push({ name: part.name, start: String(start), end: String(text.length) });
      else if (!STANDOFF.includes(part.name) && entities.length === spansBefore)
        parts.push({ name: part.name, text: part.text });
    }
  }
  return { text, entities, standoff, parts };
}

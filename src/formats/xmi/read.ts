/** UIMA XMI with E3C's layers. Offsets are UTF-16 units, as ours are. */
import type { Fragment, Properties } from '../../document/types';
import type { Imported } from '../format';
import { fault, Incoming, offsetPair, type Place } from '../incoming';
import { childrenOf, type Xml } from '../xml';
import { CUSTOM, DATE_FEATURES, DIALECT, FRAGMENTS, slotType, TEMPORAL_SLOTS } from './dialect';

interface Structure {
  place: Place;
  id: string;
  type: string;
  features: Properties;
}

export function readXmi(xml: Xml): Imported {
  const structures = structuresOf(xml);
  const sofas = structures.filter(({ type }) => type === 'uima.cas.Sofa');
  const text = sofas[0]?.features.sofaString;
  if (text === undefined || sofas.length > 1)
    throw fault(xml.placeOf(xml.root), 'The file must have one Sofa, with a sofaString.');
  const note = new Incoming('xmi', DIALECT, text);
  // E3C gives some ids twice, to a span and to a slot's entry.
  const byId = new Map(
    structures.filter(({ features }) => !('sofa' in features)).map((structure) => [structure.id, structure]),
  );
  const left = new Set(structures.filter(({ type }) => !/^uima\.cas\.(?:NULL|Sofa|View)$/.test(type)));
  for (const structure of left) {
    const { place, id, type, features } = structure;
    const layer = type.slice(CUSTOM.length + 1);
    if (type === `${CUSTOM}.METADATA`) {
      for (const end of ['admission', 'discharge'] as const) note.setDate(end, features[DATE_FEATURES[end]]);
    } else if (type.startsWith(`${CUSTOM}.`) && 'sofa' in features) {
      left.delete(structure);
      const { begin = '0', end = '0', [FRAGMENTS]: fragments, ...properties } = features;
      delete properties.sofa;
      for (const [feature, value] of Object.entries(properties)) {
        const slots = value
          .split(' ')
          .filter(Boolean)
          .map((slot) => byId.get(slot));
        const isTemporal = feature === TEMPORAL_SLOTS[layer];
        if (!isTemporal && slots[0]?.type !== slotType(layer, feature)) continue;
        delete properties[feature];
        for (const slot of slots) {
          if (!slot) throw fault(place, `The ${feature} of ${id} lists a link that is not in the file.`);
          left.delete(slot);
          const { role = '', target: to } = slot.features;
          if (isTemporal && role && to && to !== '0')
            note.links.push({ place: slot.place, id: slot.id, from: id, to, type: role });
          else note.kept.push({ id: slot.id, type: slot.type, from: id, to, properties: { role, feature } });
        }
      }
      const tag = layer === 'EVENT' || layer === 'TIMEX3' ? layer : 'OTHER';
      note.entities.push({
        place,
        id,
        tag,
        label: layer,
        parts: partsOf(offsetPair(place, begin, end), fragments),
        properties,
      });
    }
  }
  const inFile = new Map(structures.map(({ place }, index) => [place, index]));
  note.links.sort((a, b) => inFile.get(a.place)! - inFile.get(b.place)!);
  for (const { id, type, features } of left)
    note.kept.push({ id, type, properties: { ...features, ...('sofa' in features && { sofa: '' }) } });
  return note.finish(['thyme', 'timeml'], (offset) => (offset <= text.length ? offset : undefined));
}

/** The fragments count only while nobody has moved the span that they fill. */
function partsOf(whole: Fragment, fragments = ''): Fragment[] {
  const parts = Array.from(fragments.matchAll(/(\d+)-(\d+)/g), ([, start, end]): Fragment => [
    Number(start),
    Number(end),
  ]);
  return parts[0]?.[0] === whole[0] && parts.at(-1)![1] === whole[1] ? parts : [whole];
}

function structuresOf(xml: Xml): Structure[] {
  return childrenOf(xml.root).map((element) => {
    const place = xml.placeOf(element);
    const [prefix, name] = element.name.split(':');
    const { 'xmi:id': id = '', [`xmlns:${prefix}`]: own, ...features } = element.attributes as Properties;
    const namespace = /^http:\/\/\/(.+)\.ecore$/.exec(own ?? xml.root.attributes[`xmlns:${prefix}`] ?? '')?.[1];
    if (!namespace || !name) throw fault(place, `<${element.name}> is not a UIMA type.`);
    return { place, id, type: `${namespace.replaceAll('/', '.')}.${name}`, features };
  });
}

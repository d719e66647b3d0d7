import { rollup } from 'd3';
import type { Properties } from '../../document/types';
import type { Writer } from '../format';
import type { Outgoing } from '../outgoing';
import { documentTimeRelation } from '../thyme';
import { block, element, xmlFile } from '../xml';
import { CUSTOM, DATE_FEATURES, DIALECT, FRAGMENTS, slotType, TEMPORAL_SLOTS } from './dialect';
import { typeSystem } from './type-system';

interface Structure {
  id: string;
  type: string;
  features: Partial<Properties>;
}

const METADATA = `${CUSTOM}.METADATA`;

export const xmiWriter: Writer = {
  id: 'xmi',
  schemes: ['thyme', 'timeml'],
  holds: ['fragments', 'dates', 'extra attributes'],
  write(note, name, declarations) {
    const idFor = note.namer();
    const numbered = (item: { id: string }) => idFor(item, (count) => String(count + 1), /^\d+$/);
    const sofa = numbered({ id: '' });
    const structures = [...labelled(note, numbered), ...unlabelled(note, numbered)];
    const namespaces = new Map([
      ['uima.cas', 'cas'],
      [CUSTOM, 'custom'],
    ]);
    const written = structures.map(({ id, type, features }) => {
      const [, owner, local] = /^(.*)\.(.*)$/.exec(type) ?? [];
      if (!namespaces.has(owner!)) namespaces.set(owner!, `type${namespaces.size}`);
      declarations.add(type, features);
      return element(`${namespaces.get(owner!)}:${local}`, {
        'xmi:id': id,
        ...features,
        ...('sofa' in features && { sofa }),
      });
    });
    const members = structures
      .filter(({ features }) => 'sofa' in features)
      .map(({ id }) => id)
      .join(' ');
    const declared = Array.from(namespaces, ([owner, prefix]) => [
      `xmlns:${prefix}`,
      `http:///${owner.replaceAll('.', '/')}.ecore`,
    ]);
    const root = block(
      'xmi:XMI',
      [
        element('cas:NULL', { 'xmi:id': '0' }),
        ...written,
        element('cas:Sofa', {
          'xmi:id': sofa,
          sofaNum: '1',
          sofaID: '_InitialView',
          mimeType: 'text',
          sofaString: note.text,
        }),
        element('cas:View', { sofa, members }),
      ],
      { 'xmlns:xmi': 'http://www.omg.org/XMI', ...Object.fromEntries(declared), 'xmi:version': '2.0' },
    );
    return [{ path: `${name}.xmi`, content: xmlFile(root) }];
  },
  describe: (declarations) => [{ path: 'TypeSystem.xml', content: typeSystem(declarations) }],
};

/** The entities, and then the entries of their slots. */
function labelled(note: Outgoing, numbered: (item: { id: string }) => string): Structure[] {
  const entities = new Map(
    [...note.standIns(), ...note.entities].map((entity) => [entity.id, { entity, id: numbered(entity) }]),
  );
  const layerOf = (id: string) => {
    const { tag, label } = entities.get(id)!.entity;
    return tag === 'OTHER' ? label! : tag;
  };
  const slots = [
    ...note.links.map((link) => ({
      item: link,
      role: link.type,
      feature: TEMPORAL_SLOTS[layerOf(link.from)] ?? 'TLINK',
    })),
    ...note.kept
      .filter(({ from }) => from)
      .map((item) => ({ item, role: item.properties.role, feature: item.properties.feature! })),
  ];
  const listed = rollup(
    slots,
    (own) => own.map(({ item }) => numbered(item)).join(' '),
    ({ item }) => item.from,
    ({ feature }) => feature,
  );
  const spans = Array.from(entities.values(), ({ entity, id }) => {
    const isNewEvent = entity.tag === 'EVENT' && !note.importedOf(entity);
    const features: Partial<Properties> = {
      sofa: '',
      begin: String(entity.start),
      end: String(entity.end),
      ...(isNewEvent && {
        docTimeRel: documentTimeRelation(entity, note.interpretation)?.replace('BEFORE/OVERLAP', 'CONTAINS'),
      }),
      ...note.attributesOf(entity, DIALECT),
      [FRAGMENTS]: entity.fragments?.map((part) => part.join('-')).join(' '),
      ...Object.fromEntries(listed.get(entity.id) ?? []),
    };
    return { id, type: `${CUSTOM}.${layerOf(entity.id)}`, features };
  });
  const entries = slots.map(({ item, role, feature }) => ({
    id: numbered(item),
    type: slotType(layerOf(item.from!), feature),
    features: { role, target: entities.get(item.to ?? '')?.id ?? item.to },
  }));
  return [...spans, ...entries];
}

/** Imported tokens, sentences and metadata, with the dates of the stay among the metadata. */
function unlabelled(note: Outgoing, numbered: (item: { id: string }) => string): Structure[] {
  const structures: Structure[] = note.kept
    .filter(({ from }) => !from)
    .map((kept) => ({ id: numbered(kept), type: kept.type, features: { ...kept.properties } }));
  const { admission, discharge } = note.dates;
  if ((admission ?? discharge) !== null && !structures.some(({ type }) => type === METADATA))
    structures.push({ id: numbered({ id: '' }), type: METADATA, features: { sofa: '', begin: '0', end: '0' } });
  const dates = {
    [DATE_FEATURES.admission]: admission ?? undefined,
    [DATE_FEATURES.discharge]: discharge ?? undefined,
  };
  Object.assign(structures.find(({ type }) => type === METADATA)?.features ?? {}, dates);
  return structures;
}

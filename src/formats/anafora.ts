/** Anafora XML, with THYME's names. The text is in a file of its own. */
import type { XmlElement } from '@rgrove/parse-xml';
import { fragmentsOf } from '../document/spans';
import type { Properties } from '../document/types';
import type { Declarations, Imported, Writer } from './format';
import { Incoming, offsetPair } from './incoming';
import { fromCodePoints, toCodePoints } from './offsets';
import { documentTimeRelation, thymeDialect } from './thyme';
import { block, childOf, childrenOf, element, field, type Xml, xmlFile } from './xml';

const DIALECT = thymeDialect({
  eventType: 'Type',
  polarity: 'Polarity',
  modality: 'ContextualModality',
  timeClass: 'Class',
  value: 'Value',
  conditional: 'HYPOTHETICAL',
  proposed: 'HYPOTHETICAL',
});
const UNSTATED = { Degree: 'N/A', ContextualAspect: 'N/A', Permanence: 'UNDETERMINED' };
const SCHEMA_FILE = 'chartline.schema.xml';
/** Keys of an item's properties that are no XML names, and so cannot clash. */
const [GROUP, KIND] = ['parents type', 'element name'];
/** Joins the values of a property that is repeated. XML cannot hold it. */
const REPEATS = '\x1f';

export function readAnafora(xml: Xml, text: string): Imported {
  const note = new Incoming('anafora', DIALECT, text);
  const textOf = (parent: XmlElement | undefined, name: string) => childOf(parent, name)?.text.trim();
  const info = childOf(xml.root, 'info');
  for (const end of ['admission', 'discharge'] as const) note.setDate(end, textOf(info, end));
  for (const annotation of childrenOf(childOf(xml.root, 'annotations'))) {
    const place = xml.placeOf(annotation);
    const [id, type = '', span] = ['id', 'type', 'span'].map((name) => textOf(annotation, name));
    const properties: Properties = Object.create(null);
    properties[GROUP] = textOf(annotation, 'parentsType') ?? '';
    for (const { name, text: value } of childrenOf(childOf(annotation, 'properties')))
      properties[name] = name in properties ? properties[name] + REPEATS + value : value;
    const { Source: from, Target: to, Type: label, ...others } = properties;
    if (annotation.name === 'entity' && span) {
      const parts = span.split(';').map((part) => offsetPair(place, ...(part.split(',') as [string, string])));
      const tag = type === 'EVENT' || type === 'TIMEX3' ? type : 'OTHER';
      note.entities.push({ place, id, tag, label: type, parts, properties: { ...properties } });
    } else if (type === 'TLINK' && from && to && label)
      note.links.push({ place, id, from, to, type: label, properties: others });
    else {
      if (type === 'TLINK') note.notices.push(`${place()}: The link ${id} is unfinished. It is kept, but not shown.`);
      note.kept.push({ id: id ?? '', type, from, to, properties: { ...properties, [KIND]: annotation.name } });
    }
  }
  const isOurs = textOf(info, 'offsets') === 'code points';
  return note.finish(['thyme', 'timeml'], isOurs ? fromCodePoints(text) : undefined);
}

export const anaforaWriter: Writer = {
  id: 'anafora',
  schemes: ['thyme', 'timeml'],
  holds: ['fragments', 'other types', 'dates', 'control characters', 'extra attributes'],
  write(note, name, declarations) {
    const [idFor, offset] = [note.namer(), toCodePoints(note.text)];
    const named = (item: { id: string }, kind: string) =>
      idFor(item, (count) => `${count + 1}@${kind}@${name.replaceAll('@', '_')}@chartline`, /@/);
    const annotation = (
      kind: string,
      id: string,
      type: string,
      { [GROUP]: group, ...properties }: Partial<Properties>,
      span?: string,
    ) => {
      const parent = group ?? (kind === 'entity' ? 'TemporalEntities' : 'TemporalRelations');
      declarations.add(JSON.stringify([kind, parent, type]), properties);
      const values = Object.entries(properties).flatMap(
        ([key, value]) => value?.split(REPEATS).map((one) => field(key, one)) ?? [],
      );
      const spans = span === undefined ? [] : [field('span', span)];
      return block(kind, [
        field('id', id),
        ...spans,
        field('type', type),
        field('parentsType', parent),
        block('properties', values),
      ]);
    };
    const ids = new Map<string, string>();
    const entities = [...note.standIns(), ...note.entities].map((entity) => {
      ids.set(entity.id, named(entity, 'e'));
      const isNew = entity.tag === 'EVENT' && !note.importedOf(entity);
      const unstated = isNew && { DocTimeRel: documentTimeRelation(entity, note.interpretation) ?? '', ...UNSTATED };
      const span = fragmentsOf(entity)
        .map((part) => part.map(offset).join())
        .join(';');
      const type = entity.tag === 'OTHER' ? (entity.label ?? entity.tag) : entity.tag;
      return annotation(
        'entity',
        ids.get(entity.id)!,
        type,
        { ...unstated, ...note.attributesOf(entity, DIALECT) },
        span,
      );
    });
    const links = note.links.map((link) =>
      annotation('relation', named(link, 'r'), 'TLINK', {
        Source: ids.get(link.from),
        Type: link.type,
        Target: ids.get(link.to),
        ...note.importedOf(link),
      }),
    );
    const kept = note.kept.map(({ id, type, properties: { [KIND]: kind = 'relation', ...properties } }) =>
      annotation(kind, id, type, properties),
    );
    const dates = Object.entries(note.dates).flatMap(([end, day]) => (day ? field(end, day) : []));
    const root = block('data', [
      block('info', [field('progress', 'completed'), field('offsets', 'code points'), ...dates]),
      element('schema', { path: './', protocol: 'file' }, SCHEMA_FILE),
      block('annotations', [...entities, ...links, ...kept]),
    ]);
    return [
      { path: `${name}/${name}`, content: note.text },
      { path: `${name}/${name}.Temporal.chartline.completed.xml`, content: xmlFile(root) },
    ];
  },
  describe: (declarations) => [{ path: SCHEMA_FILE, content: xmlFile(schema(declarations)) }],
};

function schema(declarations: Declarations): string {
  const types = Array.from(declarations, ([key, properties]) => {
    const [kind, parent, type] = JSON.parse(key) as [string, string, string];
    return { kind, parent, type, properties };
  });
  const instanceOf = types
    .filter(({ kind }) => kind === 'entity')
    .map(({ type }) => type)
    .join();
  const definitions = types.map(({ kind, parent, type, properties }) => {
    const listed = Array.from(properties, ([name, values]) => {
      const isReference = [...values].some((value) => /@[er]@/.test(value));
      return element('property', { type: name, ...(isReference ? { input: 'list', instanceOf } : { input: 'text' }) });
    });
    const definition = block(kind, [block('properties', listed)], { type, color: '9ecae1' });
    return block(kind === 'entity' ? 'entities' : 'relations', [definition], { type: parent });
  });
  return block('schema', [block('defaultattribute', [field('required', 'False')]), block('definition', definitions)]);
}

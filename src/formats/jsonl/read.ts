/** A line of `extract` or `convert`, or one written by hand with only the fields that matter. */
import { z } from 'zod';
import { PLAIN_FACT, schemeField } from '../../document/decisions';
import {
  ENTITY_TYPES,
  EVENT_TYPES,
  EXPERIENCERS,
  isTimeType,
  MODALITIES,
  POLARITIES,
  TIME_MODS,
  TIME_TYPES,
} from '../../document/labels';
import { checkStay } from '../../document/note';
import { checked, documentSchema, itemFields, linkSchema, pinnedField, spanFields } from '../../document/schema';
import { SCHEME_IDS, schemeListing } from '../../document/schemes';
import { fragmentsOf, inTextOrder, spanOf } from '../../document/spans';
import { type Entity, type GivenDays, isAnchor, type Item, type Link, type NamedDocument } from '../../document/types';
import { dayOf } from '../../time/calendar';
import { noteOfLine, parseLine } from './note-line';

const id = z.union([itemFields.id, z.number().transform(String)]);
const lenient = { ...itemFields, confidence: z.number().nullish(), sources: z.array(z.string()).nullish() };
const days = z.tuple([z.int().nullable(), z.int().nullable()]);
const date = z.iso
  .date()
  .transform((day) => dayOf(day))
  .nullable();
const sides = (range: z.ZodType<[number | null, number | null]>) =>
  z.object({ start: range.nullish(), end: range.nullish() }).nullish();

const entityRecord = z.object({
  ...lenient,
  ...spanFields,
  id,
  tag: z.string().optional(),
  type: z.string(),
  nearestType: z.string().optional(),
  polarity: z.enum(POLARITIES).nullish(),
  modality: z.enum(MODALITIES).nullish(),
  experiencer: z.enum(EXPERIENCERS).nullish(),
  pinned: pinnedField,
  value: z.string().nullish(),
  mod: z.enum(TIME_MODS).nullish(),
  placement: z
    .object({ admission: sides(days), discharge: sides(days), calendar: sides(z.tuple([date, date])) })
    .nullish(),
});
const linkRecord = z.object({
  ...linkSchema.shape,
  ...lenient,
  id: id.optional(),
  from: id,
  to: id,
  readings: linkSchema.shape.readings.default({}),
});
const items = { entities: z.array(entityRecord).default([]), links: z.array(linkRecord).default([]) };
const line = z.object({
  ...documentSchema.pick({ text: true, dateOrder: true, scheme: true, format: true, kept: true }).shape,
  ...items,
  dateOrderAssumed: z.boolean().optional(),
  setAside: items.links,
  rejected: z.object(items).default({ entities: [], links: [] }),
});

export function readDocumentLine(source: string): NamedDocument {
  const record = parseLine(source);
  const { id: name, text, admission, discharge } = noteOfLine(record);
  checkStay({ admission, discharge });
  const { dateOrder, dateOrderAssumed, format, kept, setAside, rejected, ...given } = checked(line, record);
  // The days of a note from another format follow from its links alone, and would outlive a correction to them.
  const entities = [...given.entities, ...rejected.entities].map((entity) =>
    entityOf(entity, text, format === undefined),
  );
  const written = [...given.links, ...setAside, ...rejected.links];
  const unnamed = written.filter((link) => !link.scheme).map(({ type }) => type);
  const inferred = schemeField(schemeListing(unnamed, SCHEME_IDS) ?? given.scheme);
  const links = written.map((link, index): Link => ({
    ...link,
    ...decided(link, ['wisteria', 'rebel']),
    id: link.id ?? `link-${index}`,
    scheme: link.scheme ?? inferred,
  }));
  checkIds(entities, links);
  const settings = {
    admission,
    discharge,
    dateOrder: dateOrderAssumed ? undefined : dateOrder,
    scheme: given.scheme ?? inferred,
  };
  return { id: name, document: { text, ...settings, entities: entities.sort(inTextOrder), links, format, kept } };
}

/** An item that names no engine is a person's. */
function decided<Name extends string>(
  record: Pick<Item, 'review'> & { confidence?: number | null; sources?: string[] | null },
  engines: Name[],
) {
  const sources = (record.sources ?? []).flatMap((source) => engines.find((engine) => engine === source) ?? []);
  return {
    confidence: record.confidence ?? 1,
    sources,
    review: record.review ?? (sources.length > 0 ? undefined : ('imported' as const)),
  };
}

function entityOf(record: z.infer<typeof entityRecord>, text: string, withDays: boolean): Entity {
  const { id, by, comment, properties, placement } = record;
  if (fragmentsOf(record).some(([start, end]) => end < start || end > text.length))
    throw new Error(`The span of ${id}, ${record.start} to ${record.end}, does not lie in the text.`);
  const given = (['admission', 'discharge', 'calendar'] as const).flatMap((origin) =>
    (['start', 'end'] as const).flatMap((side): GivenDays[] => {
      const [earliest = null, latest = null] = placement?.[origin]?.[side] ?? [];
      return withDays && (earliest ?? latest) !== null ? [{ side, origin, earliest, latest }] : [];
    }),
  );
  const known = ENTITY_TYPES.find((type) => type === (record.nearestType ?? record.type));
  const tag = record.tag ?? (known && (isTimeType(known) ? 'TIMEX3' : 'EVENT'));
  const typed = <Type extends string>(types: readonly Type[], otherwise: Type) => {
    const type = types.find((name) => name === (known as string)) ?? otherwise;
    return { type, label: type === record.type ? undefined : record.type };
  };
  const span = record.fragments?.length === 0 ? { start: record.start, end: record.end } : spanOf(fragmentsOf(record));
  const common = {
    id,
    ...span,
    by,
    comment,
    properties,
    given: given.length > 0 ? given : undefined,
    ...decided(record, ['wisteria', 'rebel', 'grammar']),
  };
  if (tag === 'TIMEX3')
    return { ...common, tag, ...typed(TIME_TYPES, 'DATE'), value: record.value ?? '', mod: record.mod ?? 'NA' };
  if (tag !== 'EVENT') return { ...common, tag: 'OTHER', type: 'OTHER', label: record.type };
  return {
    ...common,
    tag,
    ...typed(EVENT_TYPES, 'OCCURRENCE'),
    polarity: record.polarity ?? PLAIN_FACT.polarity,
    modality: record.modality ?? PLAIN_FACT.modality,
    experiencer: record.experiencer ?? PLAIN_FACT.experiencer,
    pinned: record.pinned,
  };
}

function checkIds(entities: readonly Entity[], links: readonly Link[]): void {
  const [ids] = [entities, links].map((list) => {
    const seen = new Set<string>();
    for (const { id } of list) {
      if (seen.has(id) || isAnchor(id)) throw new Error(`The id ${id} is already taken.`);
      seen.add(id);
    }
    return seen;
  });
  for (const { id, from, to } of links) {
    const missing = [from, to].find((end) => !ids!.has(end) && !isAnchor(end));
    if (missing !== undefined)
      throw new Error(`The link ${id} points at "${missing}", which is not among the entities.`);
  }
}

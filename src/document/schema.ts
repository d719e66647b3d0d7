/** The one validation step for documents that come from files. */
import { z } from 'zod';
import type { Edit } from './edits';
import type { Entry } from './history';
import {
  ENGINES,
  EVENT_TYPES,
  EXPERIENCERS,
  MODALITIES,
  POINT_ORDERS,
  POLARITIES,
  TIME_MODS,
  TIME_TYPES,
  ZONES,
} from './labels';
import { LONGEST_NOTE, TOO_LONG } from './note';
import { SCHEME_IDS } from './schemes';
import { type Document, type Entity, FORMAT_IDS, type Link, REVIEWS } from './types';

const offset = z.int().nonnegative();
const properties = z.record(z.string(), z.string());
const day = z.iso.date().nullable();

export const itemFields = {
  id: z.string().min(1),
  confidence: z.number(),
  review: z.enum(REVIEWS).optional(),
  by: z.string().optional(),
  comment: z.string().optional(),
  properties: properties.optional(),
};

const sourcesField = z.array(z.enum([...ENGINES, 'grammar']));
export const spanFields = { start: offset, end: offset, fragments: z.array(z.tuple([offset, offset])).optional() };
const pinnedDay = z.object({ origin: z.enum(['calendar', 'admission']), day: z.int() }).optional();
export const pinnedField = z.object({ start: pinnedDay, end: pinnedDay }).optional();

const zones = z.record(z.enum(ZONES), z.number());
const entityFields = {
  ...itemFields,
  ...spanFields,
  label: z.string().optional(),
  sources: sourcesField,
  stay: z.object({ start: zones, end: zones, lasting: z.number() }).optional(),
  given: z
    .array(
      z.object({
        side: z.enum(['start', 'end']),
        origin: z.enum(['calendar', 'admission', 'discharge']),
        earliest: z.int().nullable(),
        latest: z.int().nullable(),
      }),
    )
    .optional(),
};

const entity: z.ZodType<Entity> = z.discriminatedUnion('tag', [
  z.object({
    ...entityFields,
    tag: z.literal('EVENT'),
    type: z.enum(EVENT_TYPES),
    polarity: z.enum(POLARITIES),
    modality: z.enum(MODALITIES),
    experiencer: z.enum(EXPERIENCERS),
    pinned: pinnedField,
  }),
  z.object({
    ...entityFields,
    tag: z.literal('TIMEX3'),
    type: z.enum(TIME_TYPES),
    value: z.string().nullable(),
    mod: z.enum(TIME_MODS),
  }),
  z.object({ ...entityFields, tag: z.literal('OTHER'), type: z.literal('OTHER') }),
]);

const orders = z.record(z.enum(POINT_ORDERS), z.number());
export const linkSchema = z.object({
  ...itemFields,
  from: z.string(),
  to: z.string(),
  type: z.string(),
  scheme: z.enum(SCHEME_IDS).optional(),
  sources: z.array(z.enum(ENGINES)),
  readings: z.partialRecord(z.enum(ENGINES), z.string()),
  points: z.object({ startStart: orders, startEnd: orders, endStart: orders, endEnd: orders }).optional(),
}) satisfies z.ZodType<Link>;

const settings = z.object({
  admission: day,
  discharge: day,
  dateOrder: z.enum(['month-first', 'day-first']).optional(),
  unknown: z.array(z.enum(['admission', 'discharge'])).optional(),
  scheme: z.enum(SCHEME_IDS).optional(),
  done: z.boolean().optional(),
  settled: z.array(z.string()).optional(),
});

const items = z.object({ entities: z.array(entity), links: z.array(linkSchema) });

export const documentSchema = z.object({
  ...settings.shape,
  ...items.shape,
  text: z.string().max(LONGEST_NOTE, TOO_LONG),
  format: z.enum(FORMAT_IDS).optional(),
  kept: z
    .array(
      z.object({
        id: z.string(),
        type: z.string(),
        from: z.string().optional(),
        to: z.string().optional(),
        properties,
      }),
    )
    .optional(),
}) satisfies z.ZodType<Document>;

const edit: z.ZodType<Edit> = z.discriminatedUnion('target', [
  z.object({ target: z.literal('settings'), settings: settings.partial() }),
  z.object({ target: z.literal('entity'), entity }),
  z.object({ target: z.literal('link'), link: linkSchema }),
]);

const stamp = { id: z.string(), at: z.number(), by: z.string() };
export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion('kind', [
  z.object({ ...stamp, kind: z.literal('step'), name: z.string(), edits: z.array(edit) }),
  z.object({ ...stamp, kind: z.enum(['undo', 'redo']), step: z.string() }),
  z.object({ ...stamp, kind: z.literal('suggestions'), pack: z.string(), complete: z.boolean(), found: items }),
  z.object({ ...stamp, kind: z.literal('opinion'), document: documentSchema }),
]);

/** Throws with the first fault and its place. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'It is missing' : undefined) });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Error(`${path.length > 0 ? `"${z.core.toDotPath(path)}": ` : ''}${message.replace(/\.?$/, '.')}`);
}

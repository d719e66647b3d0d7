/** How a format names our attributes. Whatever it has no words for is written beside them, under `chartline…`. */
import { PLAIN_FACT } from '../document/decisions';
import { EVENT_TYPES, EXPERIENCERS, MODALITIES, POLARITIES, TIME_MODS, TIME_TYPES } from '../document/labels';
import type { EventEntity, Properties, TimeEntity } from '../document/types';

const VALUES = {
  EVENT: { type: EVENT_TYPES, polarity: POLARITIES, modality: MODALITIES, experiencer: EXPERIENCERS },
  TIMEX3: { type: TIME_TYPES, value: null, mod: TIME_MODS },
};
const DEFAULTS = { EVENT: { type: 'OCCURRENCE', ...PLAIN_FACT }, TIMEX3: { type: 'DATE', value: '', mod: 'NA' } };

type Tag = keyof typeof VALUES;

export interface Vocabulary {
  property: string;
  /** The empty string leaves the property out. */
  write(ours: string): string;
  /** May give anything: what is not one of our values reads as the plain one. */
  read(properties: Properties): string | undefined;
}

export type Dialect = { [T in Tag]: Partial<Record<keyof (typeof VALUES)[T], Vocabulary>> };

/** Values keep our names, except for those in `theirs`. `also` lists further ones to read, and has the last word. */
export function vocabulary(property: string, theirs: Properties = {}, also: Properties = {}): Vocabulary {
  const ours = new Map([
    ...Object.entries(theirs).map(([own, their]) => [their, own] as const),
    ...Object.entries(also),
  ]);
  return {
    property,
    write: (value) => (Object.hasOwn(theirs, value) ? theirs[value]! : value),
    read: ({ [property]: written }) => (written === undefined ? undefined : (ours.get(written) ?? written)),
  };
}

export const extraName = (field: string) => `chartline${field[0]!.toUpperCase()}${field.slice(1)}`;

function fieldsOf(dialect: Dialect, tag: Tag) {
  return Object.entries<readonly string[] | null>(VALUES[tag]).map(([name, values]) => {
    const words = (dialect[tag] as Record<string, Vocabulary | undefined>)[name];
    const known = (value: string | undefined) =>
      values?.find((listed) => listed === value?.toUpperCase()) ?? (values ? undefined : value);
    const plain = (properties: Properties) => known(words?.read(properties)) ?? (DEFAULTS[tag] as Properties)[name]!;
    const read = (properties: Properties) => {
      const extra = known(properties[extraName(name)]);
      // Another tool may have changed the format's own attribute since.
      const isCurrent = extra !== undefined && (!words || words.write(extra) === (properties[words.property] ?? ''));
      return isCurrent ? extra : plain(properties);
    };
    return { name, words, plain, read };
  });
}

export function readAttributes(dialect: Dialect, tag: Tag, properties: Properties) {
  const attributes = Object.fromEntries(fieldsOf(dialect, tag).map(({ name, read }) => [name, read(properties)]));
  const words = dialect[tag].type;
  const written = words && properties[words.property];
  const isOurs = !written || written === 'N/A' || written === words.write(attributes.type!);
  return { tag, ...attributes, label: isOurs ? undefined : written } as Pick<
    EventEntity | TimeEntity,
    'tag' | 'type' | 'label'
  >;
}

/** An imported attribute stays as it was written for as long as it means what the entity now says. */
export function writeAttributes(dialect: Dialect, entity: EventEntity | TimeEntity, imported?: Properties): Properties {
  const properties = { ...imported };
  for (const { name, words, plain, read } of fieldsOf(dialect, entity.tag)) {
    const ours = (entity as unknown as Partial<Properties>)[name] ?? '';
    if (imported && read(imported) === ours) continue;
    delete properties[extraName(name)];
    if (words?.write(ours)) properties[words.property] = words.write(ours);
    else if (words) delete properties[words.property];
    if (plain(properties) !== ours) properties[extraName(name)] = ours;
  }
  return properties;
}

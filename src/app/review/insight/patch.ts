/** Copying a long note to the worker would take longer than a key press may, so only what changed is sent. */
import { inTextOrder } from '../../../document/spans';
import type { Document, Entity, Item, Link } from '../../../document/types';

interface Changes<T> {
  put: T[];
  removed: string[];
}

export interface Patch {
  fields: Partial<Document>;
  entities: Changes<Entity>;
  links: Changes<Link>;
}

export const NO_DOCUMENT: Document = { text: '', admission: null, discharge: null, entities: [], links: [] };

function changesOf<T extends Item>(before: readonly T[], now: readonly T[]): Changes<T> {
  if (before === now) return { put: [], removed: [] };
  const left = new Map(before.map((item) => [item.id, item]));
  const put = now.filter((item) => {
    const isSame = left.get(item.id) === item;
    left.delete(item.id);
    return !isSame;
  });
  return { put, removed: [...left.keys()] };
}

export function patchOf(before: Document, now: Document): Patch {
  const names = ['text', 'admission', 'discharge', 'dateOrder', 'unknown'] as const;
  const fields = Object.fromEntries(
    names.filter((name) => before[name] !== now[name]).map((name) => [name, now[name]]),
  );
  return { fields, entities: changesOf(before.entities, now.entities), links: changesOf(before.links, now.links) };
}

export function patched(document: Document, { fields, entities, links }: Patch): Document {
  const changed = <T extends Item>(items: readonly T[], { put, removed }: Changes<T>) => {
    const all = new Map([...items, ...put].map((item) => [item.id, item]));
    for (const id of removed) all.delete(id);
    return [...all.values()];
  };
  return {
    ...document,
    ...fields,
    entities: changed(document.entities, entities).sort(inTextOrder),
    links: changed(document.links, links),
  };
}

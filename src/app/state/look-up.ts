import type { Document, Entity, Item, Link } from '../../document/types';

const indexes = new WeakMap<readonly Item[], Map<string, Item>>();

function byId<T extends Item>(items: readonly T[], id: string): T | undefined {
  if (!indexes.has(items)) indexes.set(items, new Map(items.map((item) => [item.id, item])));
  return indexes.get(items)!.get(id) as T | undefined;
}

/** Undefined for ADMISSION and DISCHARGE too. */
export function entityById({ entities }: Pick<Document, 'entities'>, id: string): Entity | undefined {
  return byId(entities, id);
}

export function linkById({ links }: Pick<Document, 'links'>, id: string): Link | undefined {
  return byId(links, id);
}

/** Lays a model run over a document without touching anyone's work. */
import type { Draft } from './edits';
import { sharedLength } from './spans';
import { pairKey } from './standing';
import type { Document, Item } from './types';

export type Suggestions = Pick<Document, 'entities' | 'links'>;

/** Ids that follow from the spans, so that the same finding has the same id in every run and tab. */
export function withStableIds({ entities, links }: Suggestions): Suggestions {
  const ids = new Map(entities.map(({ id, tag, start, end }) => [id, `${tag[0]}${start}-${end}`]));
  return {
    entities: entities.map((entity) => ({ ...entity, id: ids.get(entity.id)! })),
    links: links.map((link) => {
      const [from, to] = [ids.get(link.from)!, ids.get(link.to)!];
      return { ...link, id: `${from}.${to}`, from, to };
    }),
  };
}

function isUntouched({ review, by }: Item): boolean {
  return !review && by === undefined;
}

/** The run replaces earlier suggestions. Where a person has decided on a span or a pair, even against it, it adds none. */
export function suggest({ entities, links }: Draft, found: Suggestions): void {
  const known = new Set(entities.keys());
  for (const link of links.values()) if (isUntouched(link)) links.delete(link.id);
  const ends = new Set([...links.values()].flatMap(({ from, to }) => [from, to]));
  for (const entity of entities.values()) if (isUntouched(entity) && !ends.has(entity.id)) entities.delete(entity.id);
  const decided = [...entities.values()];
  const standIns = new Map<string, string>();
  for (const entity of found.entities) {
    const rival = known.has(entity.id)
      ? entities.get(entity.id)
      : decided.find((other) => other.tag === entity.tag && sharedLength(other, entity) > 0);
    if (rival) standIns.set(entity.id, rival.id);
    else entities.set(entity.id, entity);
  }
  const pairs = new Set([...links.values()].map(pairKey));
  for (const link of found.links) {
    const [from, to] = [standIns.get(link.from) ?? link.from, standIns.get(link.to) ?? link.to];
    const key = pairKey({ from, to });
    if (from === to || pairs.has(key) || links.has(link.id)) continue;
    pairs.add(key);
    links.set(link.id, from === link.from && to === link.to ? link : { ...link, from, to });
  }
}

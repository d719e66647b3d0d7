import { ANCHORS, type EventEntity, isEvent } from '../document/types';
import { labelOf } from '../document/schemes';
import type { Interpretation } from './interpretation';

/** The events that no chain of links ties to a date, a time of day, admission or discharge. */
export function unplacedEvents({ entities, links }: Interpretation): EventEntity[] {
  const neighbours = new Map<string, string[]>([...ANCHORS, ...entities.map(({ id }) => id)].map((id) => [id, []]));
  for (const { from, to } of links.filter((link) => labelOf(link).coarse !== 'VAGUE')) {
    neighbours.get(from)!.push(to);
    neighbours.get(to)!.push(from);
  }
  const dated = entities.filter(
    (entity) => entity.type === 'DATE' || entity.type === 'TIME' || (isEvent(entity) && entity.pinned?.start),
  );
  const placed = new Set<string>([...ANCHORS, ...dated.map(({ id }) => id)]);
  for (const id of placed) for (const other of neighbours.get(id)!) placed.add(other);
  return entities.filter(isEvent).filter(({ id }) => !placed.has(id));
}

import type { LinkType } from '../../document/labels';
import { labelOf } from '../../document/schemes';
import type { Document } from '../../document/types';
import { groupOf, type TypeGroup } from '../entity-style';

export interface GraphFilter {
  hiddenGroups: TypeGroup[];
  hiddenLinkTypes: LinkType[];
  leastConfidence: number;
  /** The entity whose neighbours alone are shown. */
  focus: string | null;
}

export const NO_FILTER: GraphFilter = { hiddenGroups: [], hiddenLinkTypes: [], leastConfidence: 0, focus: null };

export function applyFilter(
  document: Document,
  { hiddenGroups, hiddenLinkTypes, leastConfidence, focus }: GraphFilter,
) {
  const allowed = document.links.filter(
    (link) => !hiddenLinkTypes.some((type) => type === labelOf(link).coarse) && link.confidence >= leastConfidence,
  );
  const neighbours = new Set([
    focus,
    ...allowed.filter(({ from, to }) => from === focus || to === focus).flatMap(({ from, to }) => [from, to]),
  ]);
  const entities = document.entities.filter(
    (entity) => !hiddenGroups.includes(groupOf(entity)) && (focus === null || neighbours.has(entity.id)),
  );
  const shown = new Set(entities.map(({ id }) => id));
  return { entities, links: allowed.filter(({ from, to }) => shown.has(from) && shown.has(to)) };
}

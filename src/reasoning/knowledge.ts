import type { Labelling } from '../document/decisions';
import type { Endpoint, Order } from '../document/schemes';
import { ORIGINS, type Origin } from '../time/anchor';
import type { Interpretation } from './interpretation';
import type { PointPlacement } from './placement';
import { type Knowledge, mirrored } from './translate';

const FROM_ANY_ORIGIN = Object.keys(ORIGINS) as Origin[];

/** What the timeline knows of the starts and ends of any pair. */
export function knowledgeOf(interpretation: Interpretation): (pair: Labelling) => Knowledge {
  const types = new Map(interpretation.entities.map(({ id, tag, type }) => [id, tag === 'EVENT' ? tag : type]));
  const oneWay = (first: string, second: string): Order[] => {
    const [own, other] = [interpretation.placementOf(first), interpretation.placementOf(second)];
    const points: Record<Endpoint, PointPlacement> = { s: own.start, e: own.end, S: other.start, E: other.end };
    const apart = (early: Endpoint, late: Endpoint, days: number) =>
      FROM_ANY_ORIGIN.some((origin) => points[early][origin][1] + days <= points[late][origin][0]);
    const orders: Order[] = [];
    for (const early of ['s', 'e'] as const) {
      for (const late of ['S', 'E'] as const) if (apart(early, late, 1)) orders.push({ early, late, strict: true });
    }
    // A date runs from the first moment of its first day to the last of its last.
    if (types.get(first) === 'DATE' && types.get(second) === 'EVENT') {
      if (apart('s', 'S', 0)) orders.push({ early: 's', late: 'S', strict: false });
      if (apart('E', 'e', 0)) orders.push({ early: 'E', late: 'e', strict: false });
    }
    return orders;
  };
  return ({ from, to }) => ({
    orders: [...oneWay(from, to), ...mirrored(oneWay(to, from))],
    events: [types.get(from) === 'EVENT', types.get(to) === 'EVENT'],
  });
}

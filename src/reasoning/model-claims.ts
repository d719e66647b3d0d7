/** What the links and the encoder's readings say. */
import type { PointOrder, Zone } from '../document/labels';
import { labelOf } from '../document/schemes';
import type { Distribution, Entity, Link, PointReadings } from '../document/types';
import { type Claim, RANKS, type ZoneLimit } from './claim';
import { ADMISSION, DISCHARGE, endOf, type Point, type Points, type Side, SIDES, startOf } from './points';

/** A reading less likely than these bounds nothing. Chosen on the dev notes: a wide range is better than a wrong day. */
const LEAST_FOR_ZONE = 0.5;
const LEAST_FOR_POINTS = 0.7;
const LEAST_FOR_MOMENT = 0.5;

const ZONE_LIMITS: { limit: ZoneLimit; zones: Zone[]; origin: Point; isUpper: boolean; gap: number }[] = [
  { limit: 'before admission', zones: ['BEFORE_ADMISSION'], origin: ADMISSION, isUpper: true, gap: 1 },
  {
    limit: 'by the day of admission',
    zones: ['BEFORE_ADMISSION', 'ADMISSION_DAY'],
    origin: ADMISSION,
    isUpper: true,
    gap: 0,
  },
  {
    limit: 'by the day of discharge',
    zones: ['BEFORE_ADMISSION', 'ADMISSION_DAY', 'IN_STAY', 'DISCHARGE_DAY'],
    origin: DISCHARGE,
    isUpper: true,
    gap: 0,
  },
  {
    limit: 'on or after the day of admission',
    zones: ['ADMISSION_DAY', 'IN_STAY', 'DISCHARGE_DAY', 'AFTER_DISCHARGE'],
    origin: ADMISSION,
    isUpper: false,
    gap: 0,
  },
  {
    limit: 'on or after the day of discharge',
    zones: ['DISCHARGE_DAY', 'AFTER_DISCHARGE'],
    origin: DISCHARGE,
    isUpper: false,
    gap: 0,
  },
  { limit: 'after discharge', zones: ['AFTER_DISCHARGE'], origin: DISCHARGE, isUpper: false, gap: 1 },
];

/** Each limit is a claim of its own, so an unsure reading still gives the wider limits that it is sure of. */
export function stayClaims({ id, tag, stay }: Entity, points: Points, claims: Claim[]): void {
  if (!stay) return;
  for (const side of SIDES) {
    for (const { limit, zones, origin, isUpper, gap } of ZONE_LIMITS) {
      let rank = 0;
      for (const zone of zones) rank += stay[side][zone];
      if (rank <= LEAST_FOR_ZONE) continue;
      const point = { id, side };
      const bound = isUpper ? points.precedesLoosely(point, origin, gap) : points.precedesLoosely(origin, point, gap);
      claims.push({ reason: { kind: 'zone', id, side, limit }, rank, days: [bound] });
    }
  }
  if (tag === 'EVENT' && 1 - stay.lasting > LEAST_FOR_MOMENT) {
    claims.push({
      reason: { kind: 'moment', id },
      rank: 1 - stay.lasting,
      days: [points.precedes(endOf(id), startOf(id))],
    });
  }
}

/** A link says only what its label holds of the starts and ends, so OVERLAP is not transitive. */
export function linkClaims(link: Link, points: Points, claims: Claim[]): void {
  const { id, from, to, confidence, review } = link;
  const named = { s: startOf(from), e: endOf(from), S: startOf(to), E: endOf(to) };
  const { orders } = labelOf(link);
  claims.push({
    reason: { kind: 'link', id },
    rank: review ? RANKS.person : confidence,
    days: orders.map(({ early, late }) => points.precedesLoosely(named[early], named[late])),
    order: orders.map(({ early, late, strict }) => points.precedes(named[early], named[late], Number(strict))),
  });
  if (!link.points || review === 'corrected') return;
  for (const { reading, fromSide, toSide, fromIsEarly } of FINER) {
    const rank = onNoLaterDay(link.points[reading], fromIsEarly);
    if (rank <= LEAST_FOR_POINTS) continue;
    const ofFrom = { id: from, side: fromSide };
    const ofTo = { id: to, side: toSide };
    const early = fromIsEarly ? ofFrom : ofTo;
    const late = fromIsEarly ? ofTo : ofFrom;
    claims.push({ reason: { kind: 'points', id, early, late }, rank, days: [points.precedesLoosely(early, late)] });
  }
}

/** The point orders that say more than the relation does. */
const FINER: { reading: keyof PointReadings; fromSide: Side; toSide: Side; fromIsEarly: boolean }[] = [
  { reading: 'startStart', fromSide: 'start', toSide: 'start', fromIsEarly: true },
  { reading: 'startStart', fromSide: 'start', toSide: 'start', fromIsEarly: false },
  { reading: 'endEnd', fromSide: 'end', toSide: 'end', fromIsEarly: true },
  { reading: 'endEnd', fromSide: 'end', toSide: 'end', fromIsEarly: false },
  { reading: 'endStart', fromSide: 'end', toSide: 'start', fromIsEarly: true },
  { reading: 'startEnd', fromSide: 'start', toSide: 'end', fromIsEarly: false },
];

function onNoLaterDay(order: Distribution<PointOrder>, firstIsEarly: boolean): number {
  return order.EARLIER_SAME_DAY + order.SAME + order.LATER_SAME_DAY + (firstIsEarly ? order.EARLIER : order.LATER);
}

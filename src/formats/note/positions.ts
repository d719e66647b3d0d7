/** Positions on the patient's timeline and the relations that follow from them, as corpus/GUIDELINES.md defines them. */
import type { PointOrder, Relation, Zone } from '../../document/labels';

/** Some moment from day `lo` to day `hi`, counted from admission. `vague` marks an unstated time in that range. */
export interface Point {
  lo: number;
  hi: number;
  vague: boolean;
  thread: string | null;
  step: number | null;
}

export interface Position {
  begins: Point;
  ends: Point;
}

export function comparePoints(p: Point, q: Point): '<' | '=' | '>' | '?' {
  if (p.thread !== null && p.thread === q.thread) return p.step! < q.step! ? '<' : p.step! > q.step! ? '>' : '=';
  if (p.lo === q.lo && p.hi === q.hi) return p.vague || q.vague ? '?' : '=';
  if (p.hi <= q.lo) return '<';
  if (q.hi <= p.lo) return '>';
  const [outer, inner] = p.hi - p.lo > q.hi - q.lo ? [p, q] : [q, p];
  return !outer.vague && outer.lo <= inner.lo && inner.hi <= outer.hi ? '=' : '?';
}

export function relationOf(x: Position, y: Position): Relation {
  if (comparePoints(x.ends, y.begins) === '<') return 'BEFORE';
  if (comparePoints(y.ends, x.begins) === '<') return 'AFTER';
  const noLater = (p: Point, q: Point) => '<='.includes(comparePoints(p, q));
  return noLater(x.begins, y.ends) && noLater(y.begins, x.ends) ? 'OVERLAP' : 'VAGUE';
}

export function pointOrderOf(p: Point, q: Point): PointOrder {
  const sameDay = p.lo === p.hi && q.lo === q.hi && p.lo === q.lo;
  const orders = {
    '<': sameDay ? 'EARLIER_SAME_DAY' : 'EARLIER',
    '=': 'SAME',
    '>': sameDay ? 'LATER_SAME_DAY' : 'LATER',
    '?': 'UNKNOWN',
  } as const;
  return orders[comparePoints(p, q)];
}

export function zoneOf({ lo, hi }: Point, stay: number): Zone {
  if (hi < 0) return 'BEFORE_ADMISSION';
  if (lo > stay) return 'AFTER_DISCHARGE';
  if (lo < 0 || hi > stay) return 'UNKNOWN';
  return hi === 0 ? 'ADMISSION_DAY' : lo === stay ? 'DISCHARGE_DAY' : 'IN_STAY';
}

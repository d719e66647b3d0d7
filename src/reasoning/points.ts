import type { Entity } from '../document/types';
import { ORIGINS } from '../time/anchor';
import type { TimeReading } from '../time/values';
import type { Bound } from './network';

export type Side = 'start' | 'end';
export const SIDES = ['start', 'end'] as const;

export interface Point {
  id: string;
  side: Side;
}

export const startOf = (id: string): Point => ({ id, side: 'start' });
export const endOf = (id: string): Point => ({ id, side: 'end' });

export const CALENDAR = startOf(ORIGINS.calendar);
export const ADMISSION = startOf(ORIGINS.admission);
export const DISCHARGE = startOf(ORIGINS.discharge);
export const OPERATION = startOf(ORIGINS.operation);

/** Numbers the nodes of a note's network: one for each origin, and a start and an end for each entity. */
export class Points {
  readonly count: number;
  private readonly starts = new Map<string, number>();
  private readonly ends = new Map<string, number>();
  /** Times such as "2019", which name a stretch that something lies somewhere within. */
  private readonly stretches = new Set<string>();

  constructor(entities: readonly Entity[], readings: ReadonlyMap<string, TimeReading>) {
    let count = 0;
    for (const id of Object.values(ORIGINS)) {
      this.starts.set(id, count);
      this.ends.set(id, count++);
    }
    for (const { id } of entities) {
      this.starts.set(id, count++);
      this.ends.set(id, count++);
      const tie = readings.get(id)?.tie;
      if (tie && (tie.days[0] !== tie.days[1] || this.stretches.has(tie.to))) this.stretches.add(id);
    }
    this.count = count;
  }

  has(id: string): boolean {
    return this.starts.has(id);
  }

  node({ id, side }: Point): number {
    return (side === 'start' ? this.starts : this.ends).get(id)!;
  }

  /** `early` is at least `gap` before `late`. */
  precedes(early: Point, late: Point, gap = 0): Bound {
    return { from: this.node(late), to: this.node(early), most: 0 - gap };
  }

  /** As `precedes`, in days, where a stretch may stand for any day within it. */
  precedesLoosely(early: Point, late: Point, gap = 0): Bound {
    return this.precedes(
      this.stretches.has(early.id) ? startOf(early.id) : early,
      this.stretches.has(late.id) ? endOf(late.id) : late,
      gap,
    );
  }

  /** `late` is from `least` to `most` after `early`. Either may be infinite. */
  apart(early: Point, late: Point, least: number, most = least): Bound[] {
    return [this.precedes(early, late, least), this.precedes(late, early, -most)].filter((bound) =>
      Number.isFinite(bound.most),
    );
  }
}

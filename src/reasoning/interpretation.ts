import type { LinkType } from '../document/labels';
import { type Document, type Entity, isEvent, type Link, type TimeEntity } from '../document/types';
import { standing } from '../document/standing';
import { type Origin, ORIGINS } from '../time/anchor';
import { isoOf } from '../time/calendar';
import { scanText } from '../time/note-context';
import { type NoteTimes, readTimes } from '../time/values';
import { type Claim, RANKS, type Reason } from './claim';
import { measuredEvents } from './durations';
import { linkClaims, stayClaims } from './model-claims';
import { type Direction, Network } from './network';
import { type DayRange, isExact, type Placement, type PointPlacement } from './placement';
import { endOf, type Point, Points, startOf } from './points';
import { besideDays, repeatedEvents } from './repeats';
import { findStops, type Stop } from './stops';
import { textClaims } from './text-claims';

/** A link, a time or a correction that could not hold together with what was heard before it. */
export interface Conflict {
  reason: Reason;
  against: Reason[];
  /** A person's word stays in the document whatever it contradicts. */
  confirmed: boolean;
}

export interface Comparison {
  days: DayRange;
  isLater: boolean;
  isEarlier: boolean;
}

const REPORTED: Reason['kind'][] = ['link', 'time', 'length', 'pinned'];
const STOP_RANK = 0.9;
const MEASURED_RANK = 0.95;
const REPEATED_RANK = 0.9;

/** Everything that follows from a document: time values, the consistent set of claims, and each entity's days. */
export class Interpretation {
  /** The entities and links that nobody has rejected. */
  readonly entities: Entity[];
  readonly links: Link[];
  readonly times: NoteTimes;
  readonly stops: Map<string, Stop>;
  readonly conflicts: Conflict[] = [];
  readonly setAsideLinks = new Set<string>();
  private readonly points: Points;
  private readonly days: Network<Reason>;
  private readonly order: Network<Reason>;
  private readonly fromOrigins: Record<Origin, Record<Direction, Float64Array>>;

  constructor(readonly document: Document) {
    ({ entities: this.entities, links: this.links } = standing(document));
    this.times = readTimes({ ...document, entities: this.entities });
    this.stops = findStops(scanText(document.text).words, this.entities.filter(isEvent));
    this.points = new Points(this.entities, this.times.readings);
    this.days = new Network(this.points.count);
    this.order = new Network(this.points.count);
    for (const claim of this.claims().sort((a, b) => b.rank - a.rank)) this.hear(claim);
    const from = (origin: Origin) => this.distancesFrom(startOf(ORIGINS[origin]));
    this.fromOrigins = {
      admission: from('admission'),
      discharge: from('discharge'),
      operation: from('operation'),
      calendar: from('calendar'),
    };
  }

  placementOf(id: string): Placement {
    return { start: this.place(startOf(id)), end: this.place(endOf(id)) };
  }

  /** The value in the text or, for a time counted from an event, the day that the network gives it. */
  valueOf({ id, mod, value }: TimeEntity): Pick<TimeEntity, 'value' | 'mod'> {
    if (value !== null) return { value: value || null, mod };
    const reading = this.times.readings.get(id) ?? { value: null, mod };
    const { calendar } = this.place(startOf(id));
    const isOneDay = isExact(calendar) && calendar[0] === this.place(endOf(id)).calendar[1];
    const lacksDate = reading.tie && (reading.value === null || reading.value.startsWith('T'));
    return {
      value: lacksDate && isOneDay ? isoOf(calendar[0]) + (reading.value ?? '') : reading.value,
      mod: reading.mod,
    };
  }

  /** The shortest chain of reasons that sets one bound of a point, from the point back to the origin. */
  chain(point: Point, origin: Origin, direction: Direction): Reason[] {
    return this.days.path(this.points.node(startOf(ORIGINS[origin])), this.points.node(point), direction).reverse();
  }

  /** How any other point stands to this one: in days, and in strict order, which may be known within a day. */
  comparedWith(point: Point): (other: Point) => Comparison {
    const { earliest, latest } = this.distancesFrom(point);
    const [after, before] = (['earliest', 'latest'] as const).map((direction) =>
      this.order.distances(this.points.node(point), direction),
    );
    return (other) => {
      const node = this.points.node(other);
      return { days: [0 - earliest[node]!, latest[node]!], isLater: after![node]! < 0, isEarlier: before![node]! < 0 };
    };
  }

  /** What the links alone entail between one entity and any other, with the links that it takes. */
  entailedFrom(id: string): (other: string) => { type: LinkType; chain: () => Reason[] } | null {
    const [start, end] = [this.points.node(startOf(id)), this.points.node(endOf(id))];
    const [beforeStart, afterEnd] = [this.order.distances(start, 'latest'), this.order.distances(end, 'earliest')];
    const [afterStart, beforeEnd] = [this.order.distances(start, 'earliest'), this.order.distances(end, 'latest')];
    return (other) => {
      const [otherStart, otherEnd] = [this.points.node(startOf(other)), this.points.node(endOf(other))];
      const path = this.order.path.bind(this.order);
      if (afterEnd[otherStart]! < 0) return { type: 'BEFORE', chain: () => path(end, otherStart, 'earliest') };
      if (beforeStart[otherEnd]! < 0) return { type: 'AFTER', chain: () => path(start, otherEnd, 'latest') };
      if (afterStart[otherEnd]! > 0 || beforeEnd[otherStart]! > 0) return null;
      return {
        type: 'OVERLAP',
        chain: () => [...path(start, otherEnd, 'earliest'), ...path(end, otherStart, 'latest')],
      };
    };
  }

  private claims(): Claim[] {
    const { points } = this;
    const claims = textClaims(this.entities, this.times, points);
    for (const entity of this.entities) stayClaims(entity, points, claims);
    for (const link of this.links) linkClaims(link, points, claims);
    for (const [id, { by }] of this.stops) {
      if (by)
        claims.push({
          reason: { kind: 'stopped', id, by },
          rank: STOP_RANK,
          days: points.apart(endOf(id), startOf(by), 0),
        });
    }
    const measured = measuredEvents(this.document.text, this.entities);
    for (const { id, by } of measured) {
      const days = [...points.apart(startOf(by), startOf(id), 0), points.precedes(endOf(by), endOf(id))];
      claims.push({ reason: { kind: 'measured', id, by }, rank: MEASURED_RANK, days });
    }
    const dated = new Set([...measured.map(({ id }) => id), ...besideDays(this.entities, this.links, this.times)]);
    for (const { id, of } of repeatedEvents(this.document, this.entities, dated)) {
      const days = points.apart(startOf(of), startOf(id), 0);
      claims.push({ reason: { kind: 'repeated', id, of }, rank: REPEATED_RANK, days });
    }
    return claims;
  }

  /** Takes a claim whole, or leaves both networks as they were. */
  private hear({ reason, rank, days, order }: Claim): void {
    if (reason.kind === 'points' && this.setAsideLinks.has(reason.id)) return;
    const dayMark = this.days.mark;
    const orderMark = this.order.mark;
    const cycle = this.days.addAll(days, reason) ?? (order && this.order.addAll(order, reason));
    if (!cycle) return;
    if (reason.kind === 'link') this.setAsideLinks.add(reason.id);
    if (REPORTED.includes(reason.kind)) {
      const against = cycle.filter((other) => other !== reason && other.kind !== 'structure');
      this.conflicts.push({ reason, against: [...new Set(against)], confirmed: rank >= RANKS.person });
    }
    this.days.rollBack(dayMark);
    this.order.rollBack(orderMark);
  }

  private distancesFrom(point: Point): Record<Direction, Float64Array> {
    const node = this.points.node(point);
    return { earliest: this.days.distances(node, 'earliest'), latest: this.days.distances(node, 'latest') };
  }

  private place(point: Point): PointPlacement {
    const node = this.points.node(point);
    const from = (origin: Origin) =>
      [0 - this.fromOrigins[origin].earliest[node]!, this.fromOrigins[origin].latest[node]!] as const;
    return {
      admission: from('admission'),
      discharge: from('discharge'),
      operation: from('operation'),
      calendar: from('calendar'),
    };
  }
}

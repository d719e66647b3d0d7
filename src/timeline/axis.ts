import { scaleLinear, scaleSymlog, sum } from 'd3';
import { isExact, type PointPlacement } from '../reasoning/placement';
import type { Point } from '../reasoning/points';
import type { CountedStretch, Stretch } from './stretches';

export interface Pixels {
  left: number;
  right: number;
}

/** `x` gives the left edge of a day. */
export type CountedSegment = CountedStretch & Pixels & { x: (day: number) => number };
export type Segment = CountedSegment | (Exclude<Stretch, CountedStretch> & Pixels);

export interface Extent extends Pixels {
  /** It is known to the day, and the axis has that day. */
  exact: boolean;
}

const HISTORY_SHARE = 0.2;
const AFTERWARDS_SHARE = 0.17;
/** Room past the furthest known day, so that "no bound" reaches further than any date. */
const OPEN_END = 10;
const WEIGHTS = { gap: 1.5, step: 0.8 };

/** Maps placements to pixels. Whatever is drawn wholly to the left of something else is known to be no later. */
export class Axis {
  readonly segments: Segment[];

  constructor(
    stretches: readonly Stretch[],
    readonly left: number,
    readonly right: number,
  ) {
    const width = right - left;
    const weight = (stretch: Stretch) =>
      stretch.kind === 'days'
        ? stretch.last - stretch.first + 1
        : stretch.kind === 'gap' || stretch.kind === 'step'
          ? WEIGHTS[stretch.kind]
          : 0;
    const unit = (width * (1 - HISTORY_SHARE - AFTERWARDS_SHARE)) / sum(stretches, weight);
    let edge = left;
    this.segments = stretches.map((stretch) => {
      const size =
        stretch.kind === 'history'
          ? width * HISTORY_SHARE
          : stretch.kind === 'afterwards'
            ? width * AFTERWARDS_SHARE
            : unit * weight(stretch);
      const pixels = { left: edge, right: (edge += size) };
      return 'origin' in stretch ? { ...stretch, ...pixels, x: scaleOf(stretch, pixels) } : { ...stretch, ...pixels };
    });
  }

  extentOf(placement: PointPlacement, point: Point): Extent {
    const counted = this.segments.filter((segment) => 'origin' in segment);
    // From the right, because the day of discharge may also be counted from an earlier origin.
    const own = counted.findLast(
      ({ origin, first, last }) =>
        isExact(placement[origin]) && placement[origin][0] >= first && placement[origin][0] <= last,
    );
    if (own) return { left: own.x(placement[own.origin][0]), right: own.x(placement[own.origin][0] + 1), exact: true };
    let { left, right } = this;
    for (const { origin, first, last, x } of counted) {
      const [earliest, latest] = placement[origin];
      if (earliest >= first) left = Math.max(left, x(Math.min(earliest, last + 1)));
      if (latest <= last) right = Math.min(right, x(Math.max(latest + 1, first)));
    }
    for (const step of this.segments) {
      if (step.kind !== 'step') continue;
      if (step.id === point.id && point.side === 'start') return { left: step.left, right: step.right, exact: false };
      const { days, isLater, isEarlier } = step.compare(point);
      if (days[0] >= 0 && !isEarlier) left = Math.max(left, step.left);
      if (days[1] <= 0 && !isLater) right = Math.min(right, step.right);
    }
    return left < right ? { left, right, exact: false } : this.around(right, left);
  }

  /** Bounds cross when two neighbouring stretches share a day. The point is then in either. */
  private around(from: number, to: number): Extent {
    const before = this.segments.findLast(({ left }) => left < from) ?? this.segments[0]!;
    const after = this.segments.find(({ right }) => right > to) ?? this.segments.at(-1)!;
    return { left: before.left, right: after.right, exact: false };
  }
}

function scaleOf({ kind, first, last }: CountedStretch, { left, right }: Pixels): (day: number) => number {
  if (kind === 'days') return scaleLinear([first, last + 1], [left, right]);
  if (kind === 'history') return scaleSymlog([first, 0], [left + OPEN_END, right]).constant(3);
  const fromDischarge = scaleSymlog([0, last], [left, right - OPEN_END]).constant(7);
  return (day) => fromDischarge(day - 1);
}

/** Decides which stretches of time the axis is made of. */
import type { Comparison, Interpretation } from '../reasoning/interpretation';
import { isExact, type PointPlacement } from '../reasoning/placement';
import { type Point, startOf } from '../reasoning/points';
import { type Origin, ORIGINS } from '../time/anchor';
import type { Mention } from './entries';

/** Days counted from an origin. `history` and `afterwards` are compressed; `days` has a column for each. */
export interface CountedStretch {
  kind: 'history' | 'days' | 'afterwards';
  origin: Origin;
  first: number;
  last: number;
}

/** One of a chain of events whose order is known but whose days are not. */
export interface Step {
  kind: 'step';
  id: string;
  compare: (other: Point) => Comparison;
}

/** A `gap` is an unknown number of days. */
export type Stretch = CountedStretch | Step | { kind: 'gap' };

const LEAST_COMPRESSED_DAYS = 30;
const MOST_STEPS = 7;
/** Finding the chain takes a search for each candidate. */
const MOST_STEP_CANDIDATES = 80;

export function stretchesOf(mentions: readonly Mention[], interpretation: Interpretation): Stretch[] {
  const points = mentions.flatMap(({ placement }) => [placement.start, placement.end]);
  const furthest = (days: number[]) =>
    days.reduce((most, day) => (Number.isFinite(day) ? Math.max(most, day) : most), LEAST_COMPRESSED_DAYS);
  const history: Stretch = {
    kind: 'history',
    origin: 'admission',
    first: -furthest(points.map(({ admission }) => -admission[0])),
    last: -1,
  };
  const afterwards: Stretch = {
    kind: 'afterwards',
    origin: 'discharge',
    first: 1,
    last: furthest(points.map(({ discharge }) => discharge[1])),
  };
  const days = daysOfStay(points, interpretation);
  const joined = days.flatMap((stretch, index) =>
    index === 0 ? [stretch] : [...stepsBetween(days[index - 1]!, stretch, mentions, interpretation), stretch],
  );
  return [history, ...joined, afterwards];
}

/** A dated stay is one run of days. Any other has a run for each origin that the note counts from. */
function daysOfStay(points: PointPlacement[], interpretation: Interpretation): CountedStretch[] {
  const { admission, discharge } = interpretation.times.stay;
  if (admission !== null && discharge !== null)
    return [{ kind: 'days', origin: 'admission', first: 0, last: discharge - admission }];
  let rest = points.filter((point) => point.admission[0] >= 0 && point.discharge[1] <= 0 && point.discharge[0] !== 0);
  const runFrom = (origin: Origin, always: number[]): CountedStretch[] => {
    const days = [...always, ...rest.filter((point) => isExact(point[origin])).map((point) => point[origin][0])].sort(
      (a, b) => a - b,
    );
    rest = rest.filter((point) => !isExact(point[origin]));
    return days.length > 0 ? [{ kind: 'days', origin, first: days[0]!, last: days.at(-1)! }] : [];
  };
  const tiedToDischarge = (origin: Origin) => isExact(interpretation.placementOf(ORIGINS[origin]).start.discharge);
  const opening = runFrom('admission', [0]);
  const fromOperation = runFrom('operation', []);
  const middle = fromOperation.length > 0 || tiedToDischarge('calendar') ? fromOperation : runFrom('calendar', []);
  return [...opening, ...middle, ...runFrom('discharge', [0])];
}

/** The longest chain of undated events that lie between two runs of days and follow one another. */
function stepsBetween(
  left: CountedStretch,
  right: CountedStretch,
  mentions: readonly Mention[],
  interpretation: Interpretation,
): Stretch[] {
  const candidates = mentions
    .filter(
      ({ placement: { start } }) =>
        start[left.origin][0] >= left.last &&
        start[right.origin][1] <= right.first &&
        !Object.values(start).some(isExact),
    )
    .slice(0, MOST_STEP_CANDIDATES)
    .map(({ event: { id } }): Step => ({ kind: 'step', id, compare: interpretation.comparedWith(startOf(id)) }));
  const chains = new Map<Step, Step[]>();
  const chainFrom = (step: Step): Step[] => {
    if (!chains.has(step))
      chains.set(step, [
        step,
        ...longest(candidates.filter(({ id }) => step.compare(startOf(id)).isLater).map(chainFrom)),
      ]);
    return chains.get(step)!;
  };
  const chain = longest(candidates.map(chainFrom));
  const stride = Math.ceil(chain.length / MOST_STEPS);
  return chain.length > 1 ? chain.filter((_, index) => index % stride === 0) : [{ kind: 'gap' }];
}

function longest<T>(chains: T[][]): T[] {
  return chains.reduce((best, chain) => (chain.length > best.length ? chain : best), []);
}

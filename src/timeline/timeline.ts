import { ascending, min } from 'd3';
import type { EventType } from '../document/labels';
import { quoteOf } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import { isClosed } from '../reasoning/placement';
import { startOf } from '../reasoning/points';
import { Axis } from './axis';
import { entriesOf, type Entry, isUndated, type Mention } from './entries';
import { type Status, STATUS_NAMES } from './status';
import { type Stretch, stretchesOf } from './stretches';

export const LANE_NAMES: Record<EventType, string> = {
  PROBLEM: 'Problems',
  TEST: 'Tests',
  TREATMENT: 'Treatments',
  CLINICAL_DEPT: 'Places',
  OCCURRENCE: 'Other events',
  EVIDENTIAL: 'Reporting verbs',
};

export interface TimelineFilter {
  hiddenLanes: readonly EventType[];
  search: string;
}

export const DEFAULT_FILTER: TimelineFilter = { hiddenLanes: ['EVIDENTIAL'], search: '' };

export interface Group {
  name: string;
  entries: Entry[];
}

export interface Timeline {
  interpretation: Interpretation;
  /** Every entry, whatever the filter. */
  entries: Entry[];
  stretches: Stretch[];
  /** What is drawn against the axis. */
  lanes: Group[];
  /** What is not: things that did not plainly happen, and the undated tray. */
  lists: (Group & { kind: Status | 'undated' })[];
  /** Every shown mention, earliest possible start first. */
  inTimeOrder: { entry: Entry; mention: Mention }[];
  hidden: { byLane: number; bySearch: number; markedWrong: number };
}

export function buildTimeline(
  interpretation: Interpretation,
  { hiddenLanes, search }: TimelineFilter = DEFAULT_FILTER,
): Timeline {
  const { document } = interpretation;
  const all = entriesOf(interpretation);
  const inLanes = all.filter(({ lane }) => !hiddenLanes.includes(lane));
  const wanted = search.trim().toLowerCase();
  const shown = inLanes.filter(({ mentions }) =>
    mentions.some(({ event, detail }) => `${quoteOf(document, event)} ${detail ?? ''}`.toLowerCase().includes(wanted)),
  );
  const select = (entries: Entry[], status: Status, keep: (mention: Mention) => boolean = () => true) =>
    entries
      .filter((entry) => entry.status === status)
      .map((entry) => ({ ...entry, mentions: entry.mentions.filter(keep) }))
      .filter(({ mentions }) => mentions.length > 0);
  const drawn = (entries: Entry[]) => ({
    facts: select(entries, 'happened', (mention) => !isUndated(mention)),
    plans: select(
      entries,
      'planned',
      ({ placement: { start } }) => start.discharge[0] > 0 && isClosed(start.discharge),
    ),
  });

  // The axis is the same whatever the filter, so that nothing moves while someone types.
  const stretches = stretchesOf(
    Object.values(drawn(all))
      .flat()
      .flatMap(({ mentions }) => mentions),
    interpretation,
  );
  const order = timeOrder(stretches);
  const byFirstMention = (entries: Entry[]) =>
    entries
      .map((entry) => ({ ...entry, mentions: entry.mentions.toSorted(order) }))
      .sort((a, b) => order(a.mentions[0]!, b.mentions[0]!));
  const { facts, plans } = drawn(shown);
  const lanes = Object.entries(LANE_NAMES).map(([lane, name]) => ({
    name,
    entries: facts.filter((entry) => entry.lane === lane),
  }));
  const statuses = (Object.keys(STATUS_NAMES) as Status[]).filter((status) => status !== 'happened');
  const count = (entries: Entry[]) => entries.reduce((total, { mentions }) => total + mentions.length, 0);
  return {
    interpretation,
    entries: all,
    stretches,
    lanes: [...lanes, { name: 'Planned, not yet done', entries: plans }]
      .filter(({ entries }) => entries.length > 0)
      .map(({ name, entries }) => ({ name, entries: byFirstMention(entries) })),
    lists: [
      ...statuses.map((kind) => ({
        kind,
        name: STATUS_NAMES[kind],
        entries: kind === 'planned' ? byFirstMention(select(shown, kind)) : select(shown, kind),
      })),
      { kind: 'undated' as const, name: 'Undated', entries: select(shown, 'happened', isUndated) },
    ].filter(({ entries }) => entries.length > 0),
    inTimeOrder: shown
      .flatMap((entry) => entry.mentions.map((mention) => ({ entry, mention })))
      .sort((a, b) => order(a.mention, b.mention)),
    hidden: {
      byLane: count(all) - count(inLanes),
      bySearch: count(inLanes) - count(shown),
      markedWrong: document.entities.length - interpretation.entities.length,
    },
  };
}

/** By where a start may lie, then by calendar and text. Undated mentions come last. */
function timeOrder(stretches: Stretch[]): (a: Mention, b: Mention) => number {
  const axis = new Axis(stretches, 0, 1000);
  const keys = new Map<Mention, number[]>();
  const keyOf = (mention: Mention) => {
    if (!keys.has(mention)) {
      const { placement, event } = mention;
      const { left, right } = axis.extentOf(placement.start, startOf(event.id));
      keys.set(mention, [
        Number(isUndated(mention)),
        left,
        right,
        min(placement.start.calendar.filter(Number.isFinite)) ?? 0,
        event.start,
      ]);
    }
    return keys.get(mention)!;
  };
  return (a, b) =>
    keyOf(a)
      .map((value, index) => ascending(value, keyOf(b)[index]))
      .find(Boolean) ?? 0;
}

export function hiddenWords({ byLane, bySearch, markedWrong }: Timeline['hidden']): string {
  const parts = [
    [byLane, 'in hidden lanes'],
    [bySearch, 'by the search'],
    [markedWrong, 'marked as wrong'],
  ] as const;
  const said = parts.filter(([count]) => count > 0).map(([count, why]) => `${count} ${why}`);
  return said.length > 0 ? `Hidden: ${said.join(', ')}` : 'Nothing is hidden';
}

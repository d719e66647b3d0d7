/** What follows from a note's labels, as plain data for the review. */
import type { LinkType } from '../../../document/labels';
import { pairKey } from '../../../document/standing';
import { ANCHORS } from '../../../document/types';
import type { Reason } from '../../../reasoning/claim';
import type { Interpretation } from '../../../reasoning/interpretation';
import { unplacedEvents } from '../../../reasoning/unplaced';
import { type Because, because } from '../../../timeline/why';

const MOST_CONFLICTS = 60;
const MOST_IMPLIED = 8;

export interface ShownConflict {
  claim: Because;
  against: Because[];
  /** The link that was set aside, if it was one. */
  link?: string;
  /** Every link and entity that takes part. */
  ids: string[];
  confirmed: boolean;
}

export interface Implied {
  from: string;
  to: string;
  type: LinkType;
  chain: Because[];
}

export interface Overview {
  conflicts: ShownConflict[];
  conflictCount: number;
  unplaced: string[];
}

export interface Insight extends Overview {
  /** For the spans in focus. */
  implied: Implied[];
  values: Record<string, string | null>;
  timeline: string;
}

const idOf = (reason: Reason) => ('id' in reason ? reason.id : []);

/** Those that a person's word takes part in come first. */
export function overviewOf(interpretation: Interpretation): Overview {
  const decided = new Set(interpretation.links.filter(({ review }) => review).map(({ id }) => id));
  const weight = ({ confirmed, against }: Interpretation['conflicts'][number]) =>
    confirmed ? 2 : Number(against.flatMap(idOf).some((id) => decided.has(id)));
  const conflicts = interpretation.conflicts
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, MOST_CONFLICTS)
    .map(({ reason, against, confirmed }) => ({
      claim: plain(because(interpretation, reason)),
      against: against.map((other) => plain(because(interpretation, other))),
      link: reason.kind === 'link' ? reason.id : undefined,
      ids: [reason, ...against].flatMap(idOf),
      confirmed,
    }));
  return {
    conflicts,
    conflictCount: interpretation.conflicts.length,
    unplaced: unplacedEvents(interpretation).map(({ id }) => id),
  };
}

/** The nearest relations that no link states. */
export function impliedAround(interpretation: Interpretation, focus: readonly string[]): Implied[] {
  const { entities, links } = interpretation;
  const stated = new Set(links.map(pairKey));
  const found = entities
    .filter(({ id }) => focus.includes(id))
    .flatMap((from) => {
      const entailed = interpretation.entailedFrom(from.id);
      return [...entities, ...ANCHORS.map((id) => ({ id, start: Infinity }))].flatMap(({ id: to, start }) => {
        const relation = to !== from.id && !stated.has(pairKey({ from: from.id, to })) && entailed(to);
        return relation ? { from: from.id, to, distance: Math.abs(start - from.start), ...relation } : [];
      });
    });
  return found
    .sort((a, b) => a.distance - b.distance || 0)
    .slice(0, MOST_IMPLIED)
    .map(({ from, to, type, chain }) => ({
      from,
      to,
      type,
      chain: [...new Set(chain())]
        .filter(({ kind }) => kind === 'link')
        .map((reason) => plain(because(interpretation, reason))),
    }));
}

function plain(step: Because): Because {
  return { ...step, spans: step.spans.map(({ start, end }) => ({ start, end })) };
}

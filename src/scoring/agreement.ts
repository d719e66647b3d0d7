import { groups } from 'd3';
import { labelOf } from '../document/schemes';
import { sameSpan } from '../document/spans';
import type { Entity } from '../document/types';
import { arrangementsOf, mirrored } from '../reasoning/translate';
import { attributesOf, type Comparison, type Sides } from './comparison';
import { figuresOf, type LabelAgreement, labelAgreement } from './measures';

/** Each F1 is the same whichever annotator is taken for gold. */
export interface Agreement {
  spans: { overlapping: number | null; exact: number | null; mine: number; theirs: number };
  attributes: Record<string, LabelAgreement>;
  links: { mine: number; theirs: number; samePairs: number | null; stated: number | null; withClosure: number | null };
  /** Over the pairs that both linked. */
  labels: LabelAgreement;
}

export function agreementOf(comparisons: readonly Comparison[]): Agreement {
  const [entities, links] = [comparisons.flatMap((note) => note.entities), comparisons.flatMap((note) => note.links)];
  const counts = (items: Sides<unknown>[]) => ({
    mine: items.filter(({ mine }) => mine).length,
    theirs: items.filter(({ theirs }) => theirs).length,
  });
  const f1 = <T extends Sides<unknown>>(items: T[], recalled: (item: T) => unknown, right = recalled) => {
    const { mine: gold, theirs: system } = counts(items);
    return figuresOf([{ gold, system, recalled: items.filter(recalled).length, right: items.filter(right).length }]).f1;
  };
  const both = ({ mine, theirs }: Sides<unknown>) => mine && theirs;
  const answers = (entities.filter(both) as Required<Sides<Entity>>[]).flatMap(({ mine, theirs }) =>
    Object.entries(attributesOf(mine)).map(([name, value]) => ({
      name,
      pair: [value, attributesOf(theirs)[name]!] as const,
    })),
  );
  return {
    spans: {
      ...counts(entities),
      overlapping: f1(entities, both),
      exact: f1(entities, ({ mine, theirs }) => mine && theirs && sameSpan(mine, theirs)),
    },
    attributes: Object.fromEntries(
      groups(answers, ({ name }) => name).map(([name, given]) => [name, labelAgreement(given.map(({ pair }) => pair))]),
    ),
    links: {
      ...counts(links),
      samePairs: f1(links, both),
      stated: f1(links, ({ same }) => same),
      withClosure: f1(
        links,
        ({ mineFollows }) => mineFollows,
        ({ theirsFollows }) => theirsFollows,
      ),
    },
    labels: labelAgreement(comparisons.flatMap(labelPairs)),
  };
}

/** Each label by its meaning, read from the earlier entity, so that neither direction nor name makes a difference. */
function labelPairs(comparison: Comparison): [string, string][] {
  const starts = new Map(comparison.entities.map(({ mine }) => [mine?.id, mine?.start]));
  return comparison.links.flatMap(({ mine, theirs }) => {
    if (!mine || !theirs) return [];
    const isBackwards = (starts.get(mine.from) ?? Infinity) > (starts.get(mine.to) ?? Infinity);
    const meanings = [labelOf(mine).orders, comparison.ordersAlong(mine, theirs)];
    return [
      meanings.map((orders) => JSON.stringify(arrangementsOf(isBackwards ? mirrored(orders) : orders))) as [
        string,
        string,
      ],
    ];
  });
}

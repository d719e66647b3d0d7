/** The differences between two annotators, and the edits that decide one. */
import { correctEntity, linkPair, newId } from '../document/decisions';
import { changeEntity, changeLink, changeSettings, type Edit } from '../document/edits';
import { fragmentsOf, sameSpan } from '../document/spans';
import { type Document, type Entity, isAnchor, type Link } from '../document/types';
import { attributesOf, type Comparison, type Sides } from './comparison';

export type Difference = { key: string; at: number } & (
  ({ kind: 'entity' } & Sides<Entity>) | ({ kind: 'link' } & Sides<Link>)
);

/** Spans first, since links follow them. A link that the other side states or entails is no difference. */
export function differencesOf(comparison: Comparison, settled: readonly string[] = []): Difference[] {
  const described = (entity?: Entity) => entity && [fragmentsOf(entity), attributesOf(entity)];
  const spans = comparison.entities
    .filter(
      ({ mine, theirs }) =>
        !mine ||
        !theirs ||
        !sameSpan(mine, theirs) ||
        JSON.stringify(attributesOf(mine)) !== JSON.stringify(attributesOf(theirs)),
    )
    .map((sides): Difference => ({
      kind: 'entity',
      ...sides,
      key: JSON.stringify([sides.mine?.id, described(sides.theirs)]),
      at: (sides.mine ?? sides.theirs)!.start,
    }));
  const [myStarts, theirStarts] = (['mine', 'theirs'] as const).map(
    (side) => new Map(comparison.entities.map((sides) => [sides[side]?.id, sides[side]?.start])),
  );
  const links = comparison.links
    .filter(({ mine, theirs, same, mineFollows, theirsFollows }) =>
      mine && theirs ? !same : !mineFollows && !theirsFollows,
    )
    .map(({ mine, theirs }): Difference => {
      const [{ from, to }, starts] = mine ? [mine, myStarts!] : [theirs!, theirStarts!];
      return {
        kind: 'link',
        mine,
        theirs,
        key: JSON.stringify([mine?.id, theirs?.from, theirs?.type, theirs?.to]),
        at: starts.get(from) ?? starts.get(to) ?? 0,
      };
    });
  const decided = new Set(settled);
  return [spans, links].flatMap((list) => list.filter(({ key }) => !decided.has(key)).sort((a, b) => a.at - b.at));
}

export function decide(
  document: Document,
  comparison: Comparison,
  difference: Difference,
  winner: keyof Sides<unknown>,
): Edit[] {
  if (winner === 'mine') return [changeSettings({ settled: [...(document.settled ?? []), difference.key] })];
  const copyOf = (entity: Entity) => ({ ...entity, id: newId('S'), review: 'made' as const, properties: undefined });
  if (difference.kind === 'entity') {
    const { mine, theirs } = difference;
    if (!theirs) return [changeEntity(mine!, { review: 'rejected' })];
    // Under my id, so that my links go with it.
    return [
      mine
        ? correctEntity(
            { ...theirs, id: mine.id, review: mine.review, sources: mine.sources, properties: mine.properties },
            {},
          )
        : changeEntity(copyOf(theirs), {}),
    ];
  }
  const { mine, theirs } = difference;
  if (!theirs) return [changeLink(mine!, { review: 'rejected' })];
  const added: Entity[] = [];
  const [from, to] = [theirs.from, theirs.to].map((id) => {
    if (isAnchor(id) || comparison.myIds.has(id)) return comparison.myIds.get(id) ?? id;
    added.push(copyOf(comparison.entities.find((sides) => sides.theirs?.id === id)!.theirs!));
    return added.at(-1)!.id;
  }) as [string, string];
  return [
    ...added.map((entity) => changeEntity(entity, {})),
    linkPair(document, { from, to, type: theirs.type, scheme: theirs.scheme }),
  ];
}

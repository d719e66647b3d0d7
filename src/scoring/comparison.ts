/** Lines up two annotators' work on one note. */
import { labelOf, type Order } from '../document/schemes';
import { sameSpan, sharedLength } from '../document/spans';
import { pairKey } from '../document/standing';
import { type Document, type Entity, isAnchor, type Link } from '../document/types';
import { Interpretation } from '../reasoning/interpretation';
import { equivalent, mirrored } from '../reasoning/translate';

/** At least one side is there. */
export interface Sides<T> {
  mine?: T;
  theirs?: T;
}

export interface LinkSides extends Sides<Link> {
  /** Both say the same of the pair, in whichever direction and words. */
  same: boolean;
  /** Whether the other side's links state or entail it. */
  mineFollows: boolean;
  theirsFollows: boolean;
}

export class Comparison {
  readonly entities: Sides<Entity>[];
  readonly links: LinkSides[];
  /** For each of their entities that has a partner, the partner's id. */
  readonly myIds = new Map<string, string>();

  /** Only links that a person decided on count: two unreviewed suggestions agree for no reason. */
  constructor(mine: Document, theirs: Document) {
    const [own, other] = [mine, theirs].map(
      (document) => new Interpretation({ ...document, links: document.links.filter(({ review }) => review) }),
    ) as [Interpretation, Interpretation];
    this.entities = pairSpans(valued(own), valued(other));
    const theirIds = new Map<string, string>();
    for (const { mine: a, theirs: b } of this.entities) {
      if (!a || !b) continue;
      this.myIds.set(b.id, a.id);
      theirIds.set(a.id, b.id);
    }
    const renamed = (link: Link, ids: Map<string, string>) => {
      const [from, to] = [link.from, link.to].map((id) => (isAnchor(id) ? id : ids.get(id)));
      return from && to ? { ...link, from, to } : null;
    };
    const follows = (link: Link | undefined, ids: Map<string, string>, side: Interpretation) => {
      const there = link && renamed(link, ids);
      if (!there) return false;
      const entailed = side.entailedFrom(there.from)(there.to);
      return entailed !== null && equivalent(labelOf(entailed).orders, labelOf(there).orders);
    };
    const byPair = new Map<string, Sides<Link>>(own.links.map((link) => [pairKey(link), { mine: link }]));
    for (const link of other.links) {
      const here = renamed(link, this.myIds);
      const key = here ? pairKey(here) : `theirs ${link.id}`;
      byPair.set(key, { ...byPair.get(key), theirs: link });
    }
    this.links = [...byPair.values()].map(({ mine: a, theirs: b }) => {
      const same = !!a && !!b && equivalent(labelOf(a).orders, this.ordersAlong(a, b));
      return {
        mine: a,
        theirs: b,
        same,
        mineFollows: same || follows(a, theirIds, other),
        theirsFollows: same || follows(b, this.myIds, own),
      };
    });
  }

  /** What their link holds, read in the direction of mine. */
  ordersAlong(mine: Link, theirs: Link): Order[] {
    const { orders } = labelOf(theirs);
    return (this.myIds.get(theirs.from) ?? theirs.from) === mine.from ? orders : mirrored(orders);
  }
}

function valued(interpretation: Interpretation): Entity[] {
  return interpretation.entities.map((entity) => {
    if (entity.tag !== 'TIMEX3') return entity;
    const { value, mod } = interpretation.valueOf(entity);
    return { ...entity, value: value ?? '', mod };
  });
}

/** One to one, the same spans first and then by the largest overlap. */
function pairSpans(mine: readonly Entity[], theirs: readonly Entity[]): Sides<Entity>[] {
  const candidates = mine.flatMap((a) =>
    theirs.flatMap((b) => {
      const shared = a.tag !== b.tag ? 0 : a.start === b.start && sameSpan(a, b) ? Infinity : sharedLength(a, b);
      return shared > 0 ? [{ a, b, shared }] : [];
    }),
  );
  const [partners, taken] = [new Map<Entity, Entity>(), new Set<Entity>()];
  for (const { a, b } of candidates.sort((p, q) => q.shared - p.shared || 0)) {
    if (partners.has(a) || taken.has(b)) continue;
    partners.set(a, b);
    taken.add(b);
  }
  return [
    ...mine.map((a) => ({ mine: a, theirs: partners.get(a) })),
    ...theirs.filter((b) => !taken.has(b)).map((b) => ({ theirs: b })),
  ];
}

export function attributesOf(entity: Entity): Record<string, string> {
  const type = entity.label ?? entity.type;
  if (entity.tag === 'EVENT')
    return { type, polarity: entity.polarity, modality: entity.modality, experiencer: entity.experiencer };
  return entity.tag === 'TIMEX3' ? { type, value: entity.value ?? '', mod: entity.mod } : { type };
}

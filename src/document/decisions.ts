/** The edits that an annotator's decisions come to. */
import { changeEntity, changeLink, type Edit } from './edits';
import { type EntityType, isTimeType } from './labels';
import type { SchemeId } from './schemes';
import type { Spanning } from './spans';
import { pairKey } from './standing';
import type { Document, Entity, EventEntity, Item, Link, Review, TimeEntity } from './types';

export type Labelling = Pick<Link, 'from' | 'to' | 'type' | 'scheme'>;

export const PLAIN_FACT = { polarity: 'POS', modality: 'FACTUAL', experiencer: 'PATIENT' } as const;

/** Random, so that two tabs never give the same one. */
export function newId(prefix: string): string {
  return prefix + Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** An entity of any type, with the attributes that `from` has and plain ones for the rest. */
export function typedEntity(from: Omit<Entity, 'tag' | 'type'>, type: EntityType): EventEntity | TimeEntity {
  const { polarity, modality, experiencer, pinned, value, mod, ...common } = {
    ...PLAIN_FACT,
    pinned: undefined,
    value: null,
    mod: 'NA' as const,
    ...from,
  };
  return isTimeType(type)
    ? { ...common, tag: 'TIMEX3', type, value, mod }
    : { ...common, tag: 'EVENT', type, polarity, modality, experiencer, ...(pinned === undefined ? {} : { pinned }) };
}

export function newEntity(span: Spanning, type: EntityType): Entity {
  return typedEntity({ ...span, id: newId('S'), confidence: 1, sources: [], review: 'made' }, type);
}

function corrected({ review }: Item): Review {
  return review === 'made' ? review : 'corrected';
}

export function correctEntity<E extends Entity>(entity: E, fields: Partial<E>): Edit {
  return changeEntity(entity, { review: corrected(entity), ...fields });
}

export function retypeEntity(entity: Entity, type: EntityType): Edit {
  const retyped = typedEntity({ ...entity, label: undefined }, type);
  return correctEntity(retyped, retyped.tag === entity.tag ? {} : { properties: undefined });
}

export function resizeEntity(entity: Entity, { start, end, fragments }: Spanning): Edit {
  return correctEntity(entity, { start, end, fragments });
}

/** What a person's yes makes of an item. One that was rejected stands again. */
export function confirmed({ review, sources }: Entity | Link): Review {
  return review && review !== 'rejected' && review !== 'imported'
    ? review
    : sources.length > 0 || review === 'imported'
      ? 'accepted'
      : 'made';
}

/** Gives a link a label: `shown` is how it stood before the annotator, which may be in another scheme than its own. */
export function labelLink(link: Link, shown: Labelling, chosen: Labelling): Edit {
  const agrees = chosen.from === shown.from && chosen.type === shown.type;
  const { from, to, type, scheme } = chosen;
  const sameWords = from === link.from && type === link.type;
  return changeLink(link, {
    from,
    to,
    type,
    scheme,
    review: agrees ? confirmed(link) : corrected(link),
    points: sameWords ? link.points : undefined,
  });
}

/** A link between two entities. If the pair has one already, that one is relabelled. */
export function linkPair(document: Document, chosen: Labelling): Edit & { target: 'link' } {
  const known = document.links.find((link) => pairKey(link) === pairKey(chosen));
  const link: Link = { ...chosen, id: newId('K'), confidence: 1, sources: [], readings: {}, review: 'made' };
  return (known ? labelLink(known, known, chosen) : changeLink(link, {})) as Edit & { target: 'link' };
}

/** Our own scheme is the one that goes without saying. */
export function schemeField(scheme: SchemeId | undefined): SchemeId | undefined {
  return scheme === 'chartline' ? undefined : scheme;
}

/** A document as one line of JSON. docs/formats.md describes the fields. */
import type { Entity, Item, Link } from '../../document/types';
import type { Interpretation } from '../../reasoning/interpretation';
import type { Placement } from '../../reasoning/placement';
import type { Side } from '../../reasoning/points';
import type { Origin } from '../../time/anchor';
import { isoOf } from '../../time/calendar';
import { stayDatesOf } from '../../time/stay';

export function documentLine(id: string, interpretation: Interpretation): string {
  const { document, entities, links, setAsideLinks, times } = interpretation;
  const isSetAside = (link: Link) => !link.review && setAsideLinks.has(link.id);
  const standing = new Set<Item>([...entities, ...links]);
  const rejected = {
    entities: document.entities.filter((entity) => !standing.has(entity)).map((entity) => entityRecord(entity)),
    links: document.links.filter((link) => !standing.has(link)).map(linkRecord),
  };
  return JSON.stringify({
    id,
    text: document.text,
    ...stayDatesOf(times.stay),
    dateOrder: times.stay.order,
    dateOrderAssumed: times.stay.orderAssumed,
    entities: entities.map((entity) => entityRecord(entity, interpretation)),
    links: links.filter((link) => !isSetAside(link)).map(linkRecord),
    setAside: links.filter(isSetAside).map(linkRecord),
    rejected: rejected.entities.length + rejected.links.length > 0 ? rejected : undefined,
    scheme: document.scheme,
    format: document.format,
    kept: document.kept,
  });
}

function entityRecord(entity: Entity, interpretation?: Interpretation) {
  const { id, tag, type, label, start, end, fragments, sources } = entity;
  return {
    id,
    tag,
    type: label ?? type,
    nearestType: label === undefined || tag === 'OTHER' ? undefined : type,
    start,
    end,
    fragments,
    ...(entity.tag === 'EVENT' && {
      polarity: entity.polarity,
      modality: entity.modality,
      experiencer: entity.experiencer,
      pinned: entity.pinned,
    }),
    ...(entity.tag === 'TIMEX3' &&
      (interpretation?.valueOf(entity) ?? { value: entity.value || null, mod: entity.mod })),
    placement: interpretation && placementRecord(interpretation.placementOf(id)),
    confidence: rounded(entity.confidence),
    sources,
    ...personalFields(entity),
  };
}

function placementRecord(placement: Placement) {
  const from = (origin: Origin, write: (day: number) => number | string) => {
    const bounds = (side: Side) => placement[side][origin].map((day) => (Number.isFinite(day) ? write(day) : null));
    return { start: bounds('start'), end: bounds('end') };
  };
  return {
    admission: from('admission', Number),
    discharge: from('discharge', Number),
    calendar: from('calendar', isoOf),
  };
}

function linkRecord(link: Link) {
  const { id, from, to, type, scheme, confidence, sources, readings } = link;
  return { id, from, to, type, scheme, confidence: rounded(confidence), sources, readings, ...personalFields(link) };
}

function personalFields({ review, by, comment, properties }: Item) {
  return { review, by, comment, properties };
}

function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

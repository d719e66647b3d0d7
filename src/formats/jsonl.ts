/** JSON Lines: notes in, documents out. docs/command-line.md describes the fields. */
import { z } from 'zod';
import { isoDay } from '../document/note';
import type { Entity, Link, Note } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import type { Placement } from '../reasoning/placement';
import type { Side } from '../reasoning/points';
import type { Origin } from '../time/anchor';
import { isoOf } from '../time/calendar';
import { stayDatesOf } from '../time/stay';

export type NamedNote = Note & { id: string };

const optionalDate = z.string('must be a string or null').nullish();
const noteLine = z.object(
  {
    id: z.union([z.string(), z.number()], 'must be a string'),
    text: z.string('must be a string'),
    admission: optionalDate,
    discharge: optionalDate,
  },
  'must be an object with "id" and "text"',
);

export function readNoteLine(line: string): NamedNote {
  const parsed = noteLine.safeParse(parseJson(line));
  if (!parsed.success)
    throw new Error(
      parsed.error.issues
        .map(({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : 'A line'} ${message}.`)
        .join(' '),
    );
  const { id, text, admission, discharge } = parsed.data;
  return {
    id: String(id),
    text,
    admission: admission ? isoDay(admission) : null,
    discharge: discharge ? isoDay(discharge) : null,
  };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    // The parser's own message quotes the line, and patient text does not belong in a log.
    throw new Error('The line is not valid JSON. Each line must be one whole object.', { cause });
  }
}

export function documentLine(id: string, interpretation: Interpretation): string {
  const { document, entities, setAsideLinks, times } = interpretation;
  return JSON.stringify({
    id,
    text: document.text,
    ...stayDatesOf(times.stay),
    dateOrder: times.stay.order,
    dateOrderAssumed: times.stay.orderAssumed,
    entities: entities.map((entity) => entityRecord(entity, interpretation)),
    links: document.links.filter((link) => !setAsideLinks.has(link.id)).map(linkRecord),
    setAside: document.links.filter((link) => setAsideLinks.has(link.id)).map(linkRecord),
  });
}

function entityRecord(entity: Entity, interpretation: Interpretation) {
  const { id, tag, type, start, end, confidence, sources } = entity;
  const attributes =
    entity.tag === 'EVENT'
      ? { polarity: entity.polarity, modality: entity.modality, experiencer: entity.experiencer }
      : interpretation.valueOf(entity);
  return {
    id,
    tag,
    type,
    start,
    end,
    ...attributes,
    placement: placementRecord(interpretation.placementOf(id)),
    confidence: rounded(confidence),
    sources,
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

function linkRecord({ id, from, to, type, confidence, sources, readings }: Link) {
  return { id, from, to, type, confidence: rounded(confidence), sources, readings };
}

function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

/** JSON Lines: notes in, documents out. docs/command-line.md describes the fields. */
import { z } from 'zod';
import { isoDay } from '../document/note';
import type { Document, Entity, Link, Note } from '../document/types';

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

export function documentLine(id: string, { text, admission, discharge, entities, links }: Document): string {
  return JSON.stringify({
    id,
    text,
    admission,
    discharge,
    entities: entities.map(entityRecord),
    links: links.map(linkRecord),
  });
}

function entityRecord(entity: Entity) {
  const { id, tag, type, start, end, confidence, sources } = entity;
  const attributes =
    entity.tag === 'EVENT'
      ? { polarity: entity.polarity, modality: entity.modality, experiencer: entity.experiencer }
      : { value: entity.value, mod: entity.mod };
  return { id, tag, type, start, end, ...attributes, placement: null, confidence: rounded(confidence), sources };
}

function linkRecord({ id, from, to, type, confidence, sources, readings }: Link) {
  return { id, from, to, type, confidence: rounded(confidence), sources, readings };
}

function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

import { fragmentsOf } from '../../document/spans';
import type { Entity } from '../../document/types';
import { firstIndexWhere, type TextSpan } from '../../text/words';

export interface Line extends TextSpan {
  /** Those that reach into it. */
  entities: Entity[];
}

export interface Piece extends TextSpan {
  /** The spans that cover it, the shortest first. */
  entities: Entity[];
}

/** A long note is drawn, and redrawn, a line at a time. */
export function linesOf(text: string, entities: readonly Entity[]): Line[] {
  const lines = Array.from(text.matchAll(/[^\n]*\n|[^\n]+/g), ({ 0: line, index }): Line => ({
    start: index,
    end: index + line.length,
    entities: [],
  }));
  for (const entity of entities) {
    for (
      let index = firstIndexWhere(lines, ({ end }) => end > entity.start);
      (lines[index]?.start ?? Infinity) < entity.end;
      index++
    )
      lines[index]!.entities.push(entity);
  }
  return lines;
}

/** Cuts a line at every edge of a span, so that spans may nest, cross and have gaps. */
export function piecesOf({ start, end, entities }: Line): Piece[] {
  const inside = entities.flatMap((entity) => fragmentsOf(entity).flat()).filter((edge) => edge > start && edge < end);
  const edges = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
  const pieces = edges.slice(1).map((to, index): Piece => ({ start: edges[index]!, end: to, entities: [] }));
  for (const entity of entities.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    for (const [from, to] of fragmentsOf(entity)) {
      for (
        let index = firstIndexWhere(pieces, (piece) => piece.start >= from);
        (pieces[index]?.end ?? Infinity) <= to;
        index++
      )
        pieces[index]!.entities.push(entity);
    }
  }
  return pieces;
}

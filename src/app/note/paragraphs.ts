import type { Entity } from '../../document/types';
import type { TextSpan } from '../../text/words';

export interface Paragraph extends TextSpan {
  entities: Entity[];
}

/** Cuts the text after blank lines, so that a long note is drawn and redrawn in parts. No entity is cut. */
export function paragraphsOf(text: string, entities: readonly Entity[]): Paragraph[] {
  const ends = [
    ...Array.from(text.matchAll(/\n(?:[^\S\n]*\n)+/g), (match) => match.index + match[0].length),
    text.length,
  ];
  const paragraphs: Paragraph[] = [];
  let [start, first, next] = [0, 0, 0];
  for (const end of ends) {
    while (next < entities.length && entities[next]!.start < end) next++;
    if (end === start || (next > first && entities[next - 1]!.end > end)) continue;
    paragraphs.push({ start, end, entities: entities.slice(first, next) });
    [start, first] = [end, next];
  }
  return paragraphs;
}

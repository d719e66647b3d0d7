/** Spans that may be discontinuous. */
import { firstIndexWhere, type TextSpan } from '../text/words';
import type { Fragment } from './types';

export interface Spanning extends TextSpan {
  fragments?: Fragment[];
}

export function fragmentsOf({ start, end, fragments }: Spanning): Fragment[] {
  return fragments ?? [[start, end]];
}

/** Sorts the parts and merges those that touch. There must be at least one. */
export function spanOf(parts: readonly Fragment[]): Spanning {
  const merged: Fragment[] = [];
  for (const [start, end] of parts.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return { start: merged[0]![0], end: merged.at(-1)![1], fragments: merged.length > 1 ? merged : undefined };
}

/** How many UTF-16 units two spans share. */
export function sharedLength(a: Spanning, b: Spanning): number {
  if (a.end <= b.start || b.end <= a.start) return 0;
  let shared = 0;
  for (const [start, end] of fragmentsOf(a)) {
    for (const [from, to] of fragmentsOf(b)) shared += Math.max(0, Math.min(end, to) - Math.max(start, from));
  }
  return shared;
}

export function sameSpan(a: Spanning, b: Spanning): boolean {
  return String(fragmentsOf(a)) === String(fragmentsOf(b));
}

export function inTextOrder(a: TextSpan, b: TextSpan): number {
  return a.start - b.start || b.end - a.end;
}

/** Without the white space at its edges. Null if nothing is left. */
export function trimSpan(text: string, { start, end }: TextSpan): TextSpan | null {
  const quote = text.slice(start, end);
  const from = end - quote.trimStart().length;
  return from === end ? null : { start: from, end: start + quote.trimEnd().length };
}

/** Null if nothing is left. */
export function withoutPart(text: string, span: Spanning, cut: TextSpan): Spanning | null {
  const parts = fragmentsOf(span)
    .flatMap(([start, end]) => [
      { start, end: Math.min(end, cut.start) },
      { start: Math.max(start, cut.end), end },
    ])
    .flatMap((part) => (part.start < part.end && trimSpan(text, part)) || []);
  return parts.length > 0 ? spanOf(parts.map(({ start, end }) => [start, end])) : null;
}

/** Moves one edge by a word. Null if there is no word to take in, or none would be left. */
export function withEdgeMoved(
  text: string,
  words: readonly TextSpan[],
  span: Spanning,
  edge: keyof TextSpan,
  move: 'out' | 'in',
): Spanning | null {
  const [isStart, isOut, at] = [edge === 'start', move === 'out', span[edge]];
  const word =
    isStart === isOut
      ? words[firstIndexWhere(words, ({ start }) => start >= at) - 1]
      : words[firstIndexWhere(words, ({ end }) => end > at)];
  if (!word) return null;
  const [start, end] = [Math.min(word.start, at), Math.max(word.end, at)];
  return isOut ? spanOf([...fragmentsOf(span), [start, end]]) : withoutPart(text, span, { start, end });
}

/** Other tools count offsets in code points, or as if the file had other line ends. */
import { greatest } from 'd3';
import type { Fragment } from '../document/types';

/** From a file's offset to ours. Undefined past the end of the text. */
export type ReadOffset = (offset: number) => number | undefined;

/** A span as a file gives it, with its quoted words if the format has them. */
export interface WrittenSpan {
  parts: Fragment[];
  quote?: string;
}

interface Counting {
  /** How it departs from the format's own way. */
  words: string;
  unit: RegExp;
  /** How many a line feed counts for. */
  feed?: number;
  shift?: number;
}

const CODE_POINT = /[^]/gu;
const COUNTINGS: Counting[] = [
  { words: '', unit: CODE_POINT },
  { words: 'count an emoji as two characters', unit: /[^]/g },
  { words: 'count CRLF as one character', unit: /\r\n|[^]/gu },
  { words: 'count each line end as CRLF', unit: CODE_POINT, feed: 2 },
  { words: 'count one more character at the start, such as a byte order mark', unit: CODE_POINT, shift: -1 },
  { words: 'leave out the first character', unit: CODE_POINT, shift: 1 },
];

function reader(text: string, { unit, feed = 1, shift = 0 }: Counting): ReadOffset {
  const starts: number[] = [];
  for (const { 0: character, index } of text.matchAll(unit)) {
    starts.push(index);
    if (character === '\n' && feed === 2) starts.push(index);
  }
  starts.push(text.length);
  return (offset) => starts[offset + shift];
}

export function fromCodePoints(text: string): ReadOffset {
  return reader(text, COUNTINGS[0]!);
}

export function toCodePoints(text: string): (offset: number) => number {
  const counts = new Uint32Array(text.length + 1);
  for (let index = 0; index < text.length; index++)
    counts[index + 1] = counts[index]! + (text.codePointAt(index)! > 0xffff ? 0 : 1);
  return (offset) => counts[offset]!;
}

const withoutSpace = (text: string) => text.replace(/[\s\p{Cc}]+/gu, '');

/** Whether the span is its quote or, without one, lies on word edges. */
export function fits(text: string, read: ReadOffset, { parts, quote }: WrittenSpan): boolean {
  const edges = parts.flat().map(read);
  if (!edges.every((edge) => edge !== undefined)) return false;
  const covered = parts.map((_, index) => text.slice(edges[2 * index], edges[2 * index + 1])).join(' ');
  if (quote !== undefined)
    return withoutSpace(covered) === withoutSpace(quote) && /^\s|\s$/.test(covered) <= /^\s|\s$/.test(quote);
  const splitsWord = (edge: number) => /^[\p{L}\p{N}]{2}$/u.test(text.slice(Math.max(0, edge - 1), edge + 1));
  return covered === covered.trim() && !edges.some(splitsWord);
}

/** Another way of counting must make this share of the spans fit, since words alone can fit by chance. */
const LEAST_TO_REPAIR = 0.9;

/** Code points, unless another way of counting fits the spans better. Then `repair` says which. */
export function fitOffsets(text: string, spans: readonly WrittenSpan[]): { read: ReadOffset; repair?: string } {
  const tried = (counting: Counting) => {
    const read = reader(text, counting);
    return { read, counting, fitting: spans.filter((span) => fits(text, read, span)).length };
  };
  const plain = tried(COUNTINGS[0]!);
  if (plain.fitting === spans.length) return { read: plain.read };
  const best = greatest(COUNTINGS.slice(1).map(tried), ({ fitting }) => fitting)!;
  if (best.fitting <= plain.fitting || best.fitting < LEAST_TO_REPAIR * spans.length) return { read: plain.read };
  return { read: best.read, repair: `The offsets ${best.counting.words}. They were moved to fit the text.` };
}

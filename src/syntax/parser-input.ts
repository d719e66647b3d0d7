import type { Subwords } from '../text/subwords';
import { SHAPES } from './labels';

/** One sentence as the parser reads it. Its opening token stands for the root. */
export interface ParserInput {
  ids: number[];
  shapes: number[];
  /** 0 for the root, 1 for the first word, and -1 for the closing token. */
  owners: number[];
}

export function parserInput(words: readonly string[], subwords: Subwords): ParserInput {
  const input: ParserInput = { ids: [], shapes: [], owners: [] };
  const append = (ids: number[], owner: number, shape: (typeof SHAPES)[number]) => {
    input.ids.push(...ids);
    input.shapes.push(...ids.map(() => SHAPES.indexOf(shape)));
    input.owners.push(...ids.map(() => owner));
  };
  const hasCase = words.some((word) => /\p{Ll}/u.test(word));
  append(subwords.opening, 0, 'CASELESS');
  words.forEach((word, index) => append(subwords.ofWord(word), index + 1, hasCase ? shapeOf(word) : 'CASELESS'));
  append(subwords.closing, -1, 'CASELESS');
  return input;
}

function shapeOf(word: string): (typeof SHAPES)[number] {
  if (/^\p{Ll}/u.test(word)) return 'LOWER';
  if (!/^\p{Lu}/u.test(word)) return 'OTHER';
  return /\p{Ll}|^.$/u.test(word) ? 'CAPITALISED' : 'UPPER';
}

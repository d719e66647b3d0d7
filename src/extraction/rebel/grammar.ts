/**
 * The triplet grammar, shared by training targets and by decoding:
 *
 *     output := ( <triplet> FIRST LAST type ( TAIL phrase )* )*
 *
 * FIRST and LAST point at words of the chunk, so an entity is always a span of the text. Heads come in text order, and
 * TAIL points at an earlier head.
 */
import { ENTITY_TYPES, type Relation, RELATIONS } from '../../document/labels';
import type { Mention } from '../heads';
import { TIME_REACH } from '../pairs';
import { type Marker, markerId, RELATION_PHRASES, TYPE_MARKERS } from './markers';

const LONGEST_SPAN = 16;

/** `head relation tail`, by index into the mentions. */
export interface Triplet {
  head: number;
  tail: number;
  relation: Relation;
}

export interface Parse {
  expects: 'first' | 'last' | 'type' | 'tail' | 'phrase' | 'nothing';
  mentions: readonly Mention[];
  triplets: readonly Triplet[];
  /** The token that the decoder reads next: a marker, and the word that it stands on. */
  marker: Marker;
  word: number;
  /** The first word of the head being written, and the mention that its latest tail points at. */
  headWord: number;
  tail: number;
}

/**
 * What may come next. A `scan` goes through `words` in order and stops at one, or passes them all: option
 * `words.length`, allowed when `mayPass`. A `pick` chooses among markers.
 */
export type Choice = { kind: 'scan'; words: number[]; mayPass: boolean } | { kind: 'pick'; markers: number[] };

export const START: Parse = {
  expects: 'first',
  mentions: [],
  triplets: [],
  marker: '<triplet>',
  word: 0,
  headWord: 0,
  tail: 0,
};

export function nextChoice(parse: Parse, wordCount: number): Choice {
  switch (parse.expects) {
    case 'first':
      return { kind: 'scan', words: range((parse.mentions.at(-1)?.last ?? -1) + 1, wordCount), mayPass: true };
    case 'last':
      return {
        kind: 'scan',
        words: range(parse.headWord, Math.min(parse.headWord + LONGEST_SPAN, wordCount)),
        mayPass: false,
      };
    case 'type':
      return { kind: 'pick', markers: ENTITY_TYPES.map((type) => markerId(TYPE_MARKERS[type])) };
    case 'tail': {
      const open = parse.mentions.slice(Math.max(0, parse.mentions.length - 1 - TIME_REACH), parse.tail);
      return { kind: 'scan', words: open.map((mention) => mention.first).reverse(), mayPass: true };
    }
    case 'phrase':
      return { kind: 'pick', markers: RELATIONS.map((relation) => markerId(RELATION_PHRASES[relation])) };
    case 'nothing':
      throw new Error('The output has ended.');
  }
}

/** The parse after taking one of the options of `choice`. */
export function advance(parse: Parse, choice: Choice, option: number): Parse {
  const word = choice.kind === 'scan' ? choice.words[option] : undefined;
  switch (parse.expects) {
    case 'first':
      return word === undefined
        ? { ...parse, expects: 'nothing' }
        : { ...parse, expects: 'last', marker: '<first>', word, headWord: word };
    case 'last':
      return { ...parse, expects: 'type', marker: '<last>', word: word! };
    case 'type': {
      const type = ENTITY_TYPES[option]!;
      const mentions = [...parse.mentions, { first: parse.headWord, last: parse.word, type }];
      return { ...parse, expects: 'tail', marker: TYPE_MARKERS[type], mentions, tail: parse.mentions.length };
    }
    case 'tail':
      return word === undefined
        ? { ...parse, expects: 'first', marker: '<triplet>', word: parse.mentions.at(-1)!.last }
        : { ...parse, expects: 'phrase', marker: '<tail>', word, tail: parse.tail - 1 - option };
    case 'phrase': {
      const relation = RELATIONS[option]!;
      const triplets = [...parse.triplets, { head: parse.mentions.length - 1, tail: parse.tail, relation }];
      return { ...parse, expects: 'tail', marker: RELATION_PHRASES[relation], triplets };
    }
    case 'nothing':
      throw new Error('The output has ended.');
  }
}

/** The decoder's input for a parse: marker id, the word it stands on, and the head's first word. */
export function decoderToken(parse: Parse): [number, number, number] {
  return [markerId(parse.marker), parse.word, parse.headWord];
}

/** The option that leads towards the given output. Spans over the length limit are cut short. */
export function optionTowards(
  parse: Parse,
  choice: Choice,
  mentions: readonly Mention[],
  triplets: readonly Triplet[],
): number {
  const written = parse.mentions.length;
  const words = choice.kind === 'scan' ? choice.words : [];
  const orPass = (option: number) => (option < 0 ? words.length : option);
  const ofHead = triplets.filter((triplet) => triplet.head === written - 1);
  switch (parse.expects) {
    case 'first':
      return orPass(words.indexOf(mentions[written]?.first ?? -1));
    case 'last':
      return Math.min(mentions[written]!.last - parse.headWord, words.length - 1);
    case 'type':
      return ENTITY_TYPES.indexOf(mentions[written]!.type);
    case 'tail':
      return orPass(words.findIndex((word) => ofHead.some((triplet) => mentions[triplet.tail]!.first === word)));
    case 'phrase':
      return RELATIONS.indexOf(ofHead.find((triplet) => triplet.tail === parse.tail)!.relation);
    case 'nothing':
      throw new Error('The output has ended.');
  }
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}

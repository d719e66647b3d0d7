/** Guesses at REBEL's next steps from the tagger's spans. A guess is only ever checked, so it cannot change the output. */
import type { Mention } from '../heads';
import { backbonePairs } from '../pairs';
import { advance, nextChoice, optionTowards, type Parse, type Triplet } from './grammar';

/** The parse, and those that would follow it if REBEL read the rest of the chunk as `tagged`, with all links OVERLAP. */
export function draft(parse: Parse, tagged: readonly Mention[], wordCount: number, length: number): Parse[] {
  const mentions = expectedMentions(parse, tagged);
  const links = backbonePairs(mentions);
  if (parse.expects === 'phrase') links.push([parse.tail, parse.mentions.length - 1]);
  const triplets = links.map(([tail, head]): Triplet => ({ head, tail, relation: 'OVERLAP' }));
  const parses: Parse[] = [];
  for (let next = parse; next.expects !== 'nothing' && parses.length < length;) {
    parses.push(next);
    const choice = nextChoice(next, wordCount);
    next = advance(next, choice, optionTowards(next, choice, mentions, triplets));
  }
  return parses;
}

/** What is written, the mention being written, and the tagger's from there on. */
function expectedMentions({ mentions, expects, headWord, word }: Parse, tagged: readonly Mention[]): Mention[] {
  const expected = [...mentions];
  if (expects === 'last' || expects === 'type') {
    const known = tagged.find(({ first, last }) => first <= word && word <= last);
    const last = expects === 'last' && known ? known.last : word;
    expected.push({ first: headWord, last, type: known?.type ?? 'OCCURRENCE' });
  }
  const written = expected.at(-1)?.last ?? -1;
  return [...expected, ...tagged.filter(({ first }) => first > written)];
}

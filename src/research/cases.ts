/** The pairs of a project that the corpus view counts. */
import { range } from 'd3';
import type { Relation } from '../document/labels';
import { labelOf } from '../document/schemes';
import { type Document, type Entity, quoteOf } from '../document/types';
import { likeliest } from '../extraction/probabilities';
import { shorten } from '../text/shorten';
import { splitWords, wordsCovering } from '../text/words';
import type { TextPair } from './examiner';
import type { Faithfulness } from './faithfulness';
import type { StudiedPair, StudiedWord, studyNote } from './study';

export const MOST_PAIRS_A_NOTE = 300;
const QUOTE_LENGTH = 60;

export interface Case extends StudiedPair {
  note: { id: string; name: string; text: string };
  ids: [string, string];
  quotes: [string, string];
  pair: TextPair;
  words: StudiedWord[];
  predicted: Relation;
  /** A person's label, under our four answers. A rejected link is VAGUE. */
  gold?: Relation;
  faithfulness?: Faithfulness;
}

export function spread<T>(items: readonly T[], most: number): T[] {
  return items.length <= most
    ? [...items]
    : range(most).map((index) => items[Math.floor((index * items.length) / most)]!);
}

/** Every linked pair between two spans, or an even sample of them if there are very many. */
export async function casesOf(
  { id, name, document }: { id: string; name: string; document: Document },
  study: (text: string, pairs: TextPair[]) => ReturnType<typeof studyNote>,
): Promise<Case[]> {
  const { text } = document;
  const tokens = splitWords(text);
  const entities = new Map(
    document.entities
      .filter((entity) => entity.review !== 'rejected' && wordsCovering(tokens, entity))
      .map((entity) => [entity.id, entity]),
  );
  const usable = document.links.filter(({ from, to }) => from !== to && entities.has(from) && entities.has(to));
  const links = spread(usable, MOST_PAIRS_A_NOTE).map((link) => ({
    link,
    ends: [entities.get(link.from), entities.get(link.to)] as [Entity, Entity],
  }));
  if (links.length === 0) return [];
  const pairs = links.map(({ ends }) => ends.map(({ start, end }) => ({ start, end })) as unknown as TextPair);
  const { words, pairs: studied } = await study(text, pairs);
  const note = { id, name, text };
  return links.map(({ link, ends }, index) => ({
    ...studied[index]!,
    note,
    words,
    ids: [link.from, link.to],
    quotes: ends.map((end) => shorten(quoteOf(document, end), QUOTE_LENGTH)) as [string, string],
    pair: pairs[index]!,
    predicted: likeliest(studied[index]!.probabilities),
    gold: link.review && (link.review === 'rejected' ? 'VAGUE' : labelOf(link).coarse),
  }));
}

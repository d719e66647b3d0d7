/** The pairs of a project that the corpus view counts. */
import { range } from 'd3';
import { type Document, type Entity, quoteOf } from '../document/types';
import { decidedLabel } from '../extraction/pack-labels';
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
  predicted: string;
  /** A person's label, among the pack's answers. A rejected link is VAGUE. */
  gold?: string;
  faithfulness?: Faithfulness;
}

/** The labels of the pack that answered. */
export function labelsIn(cases: readonly Case[]): string[] {
  return Object.keys(cases[0]?.probabilities ?? {});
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
  const { words, pairs: studied, scheme } = await study(text, pairs);
  const note = { id, name, text };
  return links.map(({ link, ends }, index) => ({
    ...studied[index]!,
    note,
    words,
    ids: [link.from, link.to],
    quotes: ends.map((end) => shorten(quoteOf(document, end), QUOTE_LENGTH)) as [string, string],
    pair: pairs[index]!,
    predicted: likeliest(studied[index]!.probabilities),
    gold: decidedLabel(link, scheme),
  }));
}

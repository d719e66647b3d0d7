import { ANCHORS, type Document, type Link } from './types';

/** Without whatever was rejected. A link goes with either of its ends, and returns with it. */
export function standing(document: Document): Document {
  const entities = document.entities.filter(({ review }) => review !== 'rejected');
  const ids = new Set<string>([...ANCHORS, ...entities.map(({ id }) => id)]);
  const links = document.links.filter(({ from, to, review }) => review !== 'rejected' && ids.has(from) && ids.has(to));
  return { ...document, entities, links };
}

/** Without the suggestions that nobody has decided on, except for the ends of decided links. */
export function withoutSuggestions(document: Document): Document {
  const links = document.links.filter(({ review }) => review);
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  return { ...document, links, entities: document.entities.filter(({ id, review }) => review || ends.has(id)) };
}

/** The same for a pair in either direction. */
export function pairKey({ from, to }: Pick<Link, 'from' | 'to'>): string {
  return from < to ? `${from} ${to}` : `${to} ${from}`;
}

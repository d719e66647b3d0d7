/** One link from the engines' readings of a pair. */
import type { Engine, Relation } from '../document/labels';
import type { Link } from '../document/types';
import type { ScoredMention } from './heads';
import { likeliest } from './probabilities';
import type { GeneratedPair } from './rebel/generate';
import type { PairReading } from './wisteria/classify';

/** Chosen on the dev notes. */
const REBEL_WEIGHT = 0.25;

export interface ReadPair {
  id: string;
  spans: [ScoredMention & { id: string }, ScoredMention & { id: string }];
  wisteria?: PairReading;
  rebel?: GeneratedPair;
}

/** Where the engines differ, the answer with more of their weighted probability stands. */
export function linkOf({ id, spans, wisteria, rebel }: ReadPair, withPoints: boolean): Link | null {
  const readings: Link['readings'] = {
    ...(wisteria && { wisteria: likeliest(wisteria.relation) }),
    ...(rebel && { rebel: rebel.relation }),
  };
  const weight = !rebel ? 0 : wisteria ? REBEL_WEIGHT : 1;
  const mixed = (label: string) =>
    weight * (rebel?.probabilities[label as Relation] ?? 0) + (1 - weight) * (wisteria?.relation[label] ?? 0);
  const type = Object.values(readings).reduce((best, other) => (mixed(other) > mixed(best) ? other : best));
  if (type === 'VAGUE') return null;
  const sources = (Object.keys(readings) as Engine[]).filter((engine) => readings[engine] === type);
  const link: Link = { id, from: spans[0].id, to: spans[1].id, type, confidence: mixed(type), sources, readings };
  if (!wisteria || !withPoints) return link;
  const { startStart, startEnd, endStart, endEnd } = wisteria;
  return { ...link, points: { startStart, startEnd, endStart, endEnd } };
}

import { interpolateLab, scaleSequentialSqrt } from 'd3';
import type { Evidence, Query } from '../../research/evidence';

const QUERY_LOOKS: { query: Query; name: string; colour: string }[] = [
  { query: 'e1', name: 'First entity', colour: '#0069a8' },
  { query: 'e2', name: 'Second entity', colour: '#c24e00' },
  { query: 'pair', name: 'Pair', colour: '#5b3a9e' },
];

export const QUERY_NAMES = Object.fromEntries(QUERY_LOOKS.map(({ query, name }) => [query, name])) as Record<
  Query,
  string
>;

/** From this share of the largest weight on, a cell is dark enough to need white figures. */
export const DARK_SHARE = 0.5;

/** One head's rows, or with null their mean, and one scale for all three. */
export function shownWeights(evidence: Evidence, head: number | null) {
  const attention = (head !== null && evidence.heads?.[head]) || evidence.attention;
  const largest = Math.max(...Object.values(attention).flat());
  const looks = QUERY_LOOKS.map((look) => ({
    ...look,
    shade: scaleSequentialSqrt([0, largest], interpolateLab('#f4f6f8', look.colour)),
  }));
  return { attention, largest, looks };
}

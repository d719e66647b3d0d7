import { ENGINES } from '../../document/labels';
import type { Link } from '../../document/types';
import { ENGINE_NAMES, RELATION_NAMES } from '../wording';

/** Which engine proposed a link, and what the other made of the same pair. */
export function provenanceOf({ sources, readings }: Link): string {
  const other = ENGINES.find((engine) => !sources.includes(engine));
  if (!other) return 'Proposed by both WISTERIA and REBEL. They agree.';
  const reading = readings[other];
  const second = reading ? `disagrees: it reads “${RELATION_NAMES[reading]}”` : 'has given no reading of this pair';
  return `Proposed by ${ENGINE_NAMES[sources[0]!]}. ${ENGINE_NAMES[other]} ${second}.`;
}

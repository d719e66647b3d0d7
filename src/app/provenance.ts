import { ENGINES } from '../document/labels';
import type { Entity, Link } from '../document/types';
import { ENGINE_NAMES, labelWords, REVIEW_NAMES } from './wording';

/** Who or what made an item, and who decided on it. `file` is the note's, if it was imported. */
export function provenanceOf(item: Entity | Link, file = 'a file'): string {
  const { review, by, sources } = item;
  const decision =
    review === 'imported'
      ? `Imported from ${file}.`
      : review && `${REVIEW_NAMES[review]}${by ? ` by ${by}` : review === 'made' ? ' by a person' : ''}.`;
  const proposal =
    sources.length > 0 &&
    ('readings' in item
      ? linkProposal(item)
      : `Found by ${sources.map((source) => ENGINE_NAMES[source]).join(' and ')}.`);
  return [decision, proposal].filter(Boolean).join(' ');
}

/** Which engine proposed a link, and what the other made of the same pair. */
function linkProposal({ sources, readings, review }: Link): string {
  const first = readings[sources[0]!];
  const as = review === 'corrected' && first ? ` as “${labelWords(first)}”` : '';
  const other = ENGINES.find((engine) => !sources.includes(engine));
  if (!other) return `Proposed${as} by both WISTERIA and REBEL. They agree.`;
  const reading = readings[other];
  const second = reading ? `disagrees: it reads “${labelWords(reading)}”` : 'has given no reading of this pair';
  return `Proposed${as} by ${ENGINE_NAMES[sources[0]!]}. ${ENGINE_NAMES[other]} ${second}.`;
}

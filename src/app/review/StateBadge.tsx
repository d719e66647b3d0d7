import type { Item } from '../../document/types';
import { REVIEW_NAMES } from '../wording';

/** Each state has a sign of its own, so that none is told by colour alone. */
const SIGNS = { suggested: '○', accepted: '✓', corrected: '✎', rejected: '✕', made: '+', imported: '↓' };

export function StateBadge({ item: { review } }: { item: Item }) {
  const name = review ? REVIEW_NAMES[review] : 'Suggested';
  return (
    <span className="state" data-review={review ?? 'suggested'} role="img" aria-label={name} title={name}>
      {SIGNS[review ?? 'suggested']}
    </span>
  );
}

export function Comment({ item: { comment } }: { item: Item }) {
  return comment && <p className="comment">⚑ {comment}</p>;
}

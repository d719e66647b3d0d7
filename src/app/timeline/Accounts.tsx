import { hiddenWords, type Timeline } from '../../timeline/timeline';
import { select } from '../state/store';

/** Whatever the timeline leaves out is counted here. */
export function Accounts({ timeline: { hidden, interpretation } }: { timeline: Timeline }) {
  const count = interpretation.conflicts.length;
  return (
    <span className="cluster muted push">
      <span data-testid="hidden">{hiddenWords(hidden)}.</span>
      {count > 0 && (
        <button className="link" onClick={() => select({ kind: 'conflicts' })}>
          {count} set aside
        </button>
      )}
    </span>
  );
}

import type { Interpretation } from '../../reasoning/interpretation';
import { because } from '../../timeline/why';
import { Steps } from '../Steps';

export function ConflictsPanel({ interpretation }: { interpretation: Interpretation }) {
  const { conflicts, document } = interpretation;
  return (
    <>
      <div className="summary">
        <h2>{conflicts.length} set aside</h2>
        <p className="muted">
          These readings contradict surer ones, so the timeline does not use them. Open one to see what it contradicts.
        </p>
      </div>
      <div className="detail">
        {conflicts.map(({ reason, against, confirmed }, index) => (
          <details key={index}>
            <summary className={confirmed ? 'warning' : undefined}>
              {because(interpretation, reason).text}{' '}
              {confirmed && 'Your correction is kept, but cannot hold together with the rest.'}
            </summary>
            <Steps text={document.text} steps={against.map((other) => because(interpretation, other))} />
          </details>
        ))}
      </div>
    </>
  );
}

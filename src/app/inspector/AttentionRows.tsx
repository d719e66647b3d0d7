import './attention.css';
import { Fragment, useEffect, useRef } from 'react';
import type { Evidence } from '../../research/evidence';
import { DARK_SHARE, shownWeights } from '../pairs/queries';

export function AttentionRows({ evidence }: { evidence: Evidence }) {
  const { words, attention, topK } = evidence;
  const { largest, looks: rows } = shownWeights(evidence, null);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.querySelector('[data-role]')?.scrollIntoView({ block: 'center' });
  }, [evidence]);

  return (
    <div className="attention">
      <div className="attention-key">
        <h3>Attention</h3>
        {rows.map(({ query, name, shade }) => (
          <span key={query} className="cluster">
            <span
              className="ramp drawn"
              style={{
                background: `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map((share) => shade(share * largest)).join()})`,
              }}
            />
            {name}
          </span>
        ))}
        <span className="muted">
          Scale 0 to {largest.toFixed(2)}. Boxed: the top {topK.pair.length}, with their weights.
        </span>
      </div>
      <div className="attention-words" ref={scroller} tabIndex={0}>
        {words.map(
          (word, index) =>
            word.seen && (
              <Fragment key={word.start}>
                {word.afterGap && <span className="gap">words outside the window</span>}
                <span className="word" data-role={word.role}>
                  <span className="text">{word.text}</span>
                  <span className="pos">{word.pos}</span>
                  {rows.map(({ query, name, shade }) => {
                    const weight = attention[query][index]!;
                    const kept = topK[query].includes(index);
                    return (
                      <span
                        key={query}
                        className="weight drawn"
                        data-query={query}
                        data-kept={kept || undefined}
                        title={`${name}: ${weight.toFixed(4)}`}
                        style={{ background: shade(weight), color: weight > DARK_SHARE * largest ? '#fff' : undefined }}
                      >
                        {kept && weight.toFixed(2).replace(/^0/, '')}
                      </span>
                    );
                  })}
                </span>
              </Fragment>
            ),
        )}
      </div>
    </div>
  );
}

import './attention.css';
import { interpolateLab, scaleSequentialSqrt } from 'd3';
import { Fragment, useEffect, useRef } from 'react';
import type { Evidence, Query } from '../../extraction/wisteria/evidence';
import type { TextSpan } from '../../text/words';

const QUERIES: { query: Query; name: string; colour: string }[] = [
  { query: 'e1', name: 'First entity', colour: '#0069a8' },
  { query: 'e2', name: 'Second entity', colour: '#c24e00' },
  { query: 'pair', name: 'Pair', colour: '#5b3a9e' },
];
const NO_WEIGHT = '#f4f6f8';
/** From this share of the largest weight on, a cell is dark enough to need white figures. */
const DARK_SHARE = 0.5;

export function AttentionRows({ evidence, e1, e2 }: { evidence: Evidence; e1: TextSpan; e2: TextSpan }) {
  const { words, attention, topK } = evidence;
  const largest = Math.max(...Object.values(attention).flat());
  const rows = QUERIES.map((row) => ({
    ...row,
    shade: scaleSequentialSqrt([0, largest], interpolateLab(NO_WEIGHT, row.colour)),
  }));
  const roleOf = ({ start, end }: TextSpan) =>
    start < e1.end && e1.start < end ? 'e1' : start < e2.end && e2.start < end ? 'e2' : undefined;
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
              className="ramp"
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
        {words.map((word, index) => (
          <Fragment key={word.start}>
            {word.afterGap && <span className="gap">words outside the window</span>}
            <span className="word" data-role={roleOf(word)}>
              <span className="text">{word.text}</span>
              <span className="pos">{word.pos}</span>
              {rows.map(({ query, name, shade }) => {
                const weight = attention[query][index]!;
                const kept = topK[query].includes(index);
                return (
                  <span
                    key={query}
                    className="weight"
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
        ))}
      </div>
    </div>
  );
}

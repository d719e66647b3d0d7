import { max } from 'd3';
import { useMemo } from 'react';
import type { Case } from '../../research/cases';
import { sharesOf } from '../../research/distributions';
import type { Query } from '../../research/evidence';
import type { StudiedWord } from '../../research/study';
import { Bar, Panel } from './Panel';

const SHOWN = 12;

interface Props {
  title: string;
  cases: Case[];
  query: Query;
  valuesOf: (word: StudiedWord) => string[];
  withEntities: boolean;
}

export function SharePanel({ title, cases, query, valuesOf, withEntities }: Props) {
  const shares = useMemo(() => sharesOf(cases, query, valuesOf, withEntities), [cases, query, valuesOf, withEntities]);
  const shown = shares.slice(0, SHOWN);
  const largest = max(shown, ({ interval, base }) => Math.max(interval[1], base));
  return (
    <Panel
      title={title}
      note="Share of the top K, with its 95% interval. The tick is the share in the window, and × their ratio."
      table={() => [
        ['value', 'query', 'share of top K', 'low', 'high', 'base rate', 'enrichment', 'pairs'],
        ...shares.map(({ value, top, interval, base, cases: kept }) => [value, query, top, ...interval, base, top / base, kept.length]),
      ]}
    >
      {shown.map(({ value, top, base, interval, cases: kept }) => (
        <Bar key={value} name={value} opens={`Kept ${value}`} cases={kept} value={top} reference={base} interval={interval} largest={largest}>
          {(100 * top).toFixed(1)}% <span className="muted">×{(top / base).toFixed(1)}</span>
        </Bar>
      ))}
    </Panel>
  );
}

import type { ReactNode } from 'react';
import type { Case } from '../../research/cases';
import { csv } from '../../text/csv';
import { download } from '../download';
import { percent } from '../wording';
import { openCases } from './studying';

interface Props {
  title: string;
  note?: ReactNode;
  /** The figures behind the panel, with a header row. */
  table: () => [string[], ...(string | number)[][]];
  children: ReactNode;
}

export function Panel({ title, note, table, children }: Props) {
  const save = () => {
    const [fields, ...rows] = table();
    const cells = rows.map((row) => row.map((cell) => (typeof cell !== 'number' ? cell : Number.isNaN(cell) ? '' : Number(cell.toFixed(4)))));
    download(`${title.toLowerCase().replace(/\W+/g, '-')}.csv`, csv(fields, cells), 'text/csv');
  };
  return (
    <section className="corpus-panel" aria-label={title}>
      <div className="cluster">
        <h3>{title}</h3>
        <button className="link push" aria-label={`${title} as CSV`} onClick={save}>
          CSV
        </button>
      </div>
      {children}
      {note && <p className="muted">{note}</p>}
    </section>
  );
}

interface BarProps {
  name: string;
  /** The heading of its list of pairs. */
  opens: string;
  cases: Case[];
  value: number;
  /** What the value is set against, as a tick. */
  reference?: number;
  interval?: [number, number];
  largest?: number;
  children: ReactNode;
}

export function Bar({ name, opens, cases, value, reference, interval, largest = 1, children }: BarProps) {
  const at = (share: number) => percent(Math.max(0, Math.min(1, share / largest || 0)));
  return (
    <button className="bar-row" onClick={() => openCases(opens, cases)}>
      <span className="name">{name}</span>
      <span className="track">
        <span className="fill" style={{ width: at(value) }} />
        {interval && <span className="interval" style={{ left: at(interval[0]), width: at(interval[1] - Math.max(0, interval[0])) }} />}
        {reference !== undefined && <span className="tick" style={{ left: at(reference) }} />}
      </span>
      <span className="value">{children}</span>
    </button>
  );
}

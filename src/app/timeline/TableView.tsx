import { useEffect, useMemo, useRef } from 'react';
import { tableRows } from '../../timeline/table';
import type { Timeline } from '../../timeline/timeline';
import { select, useStore } from '../state/store';
import { Accounts } from './Accounts';

export function TableView({ timeline }: { timeline: Timeline }) {
  const rows = useMemo(() => tableRows(timeline), [timeline]);
  const selection = useStore((state) => state.selection);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [selection]);
  return (
    <>
      <div className="table" ref={scroller}>
        <table aria-label="Events, by status and then by their earliest possible start">
          <thead>
            <tr>
              {['When', 'Event', 'Value or dose', 'Lane', 'Status'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, when, event, detail, lane, status, sentence }) => (
              <tr key={id} aria-current={id === selection?.id || undefined} title={sentence}>
                <td>{when}</td>
                <th scope="row">
                  <button className="link" onClick={() => select({ kind: 'entity', id })}>
                    {event}
                  </button>
                </th>
                <td>{detail}</td>
                <td>{lane}</td>
                <td>{status}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="toolbar timeline-foot">
        <Accounts timeline={timeline} />
      </div>
    </>
  );
}

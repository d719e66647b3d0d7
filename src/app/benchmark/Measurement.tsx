import { proxy, wrap } from 'comlink';
import { useState } from 'react';
import type { Row } from '../../benchmark/comparisons';
import type { measure } from '../../benchmark/worker';
import type { Backend } from '../../runtime/browser/backend';
import { SAMPLES } from '../samples';

const RUNNING = 'Measuring…';

export function Measurement({ backend, title }: { backend: Backend['name']; title: string }) {
  const [rows, setRows] = useState<Row[]>([]);
  const [status, setStatus] = useState('');
  const start = async () => {
    const worker = new Worker(new URL('../../benchmark/worker.ts', import.meta.url), { type: 'module' });
    const text = SAMPLES.map((sample) => sample.text).join('\n');
    setRows([]);
    setStatus(RUNNING);
    try {
      const onRow = proxy((row: Row) => setRows((earlier) => [...earlier, row]));
      const used = await wrap<typeof measure>(worker)(backend, new URL('models/', document.baseURI).href, text, onRow);
      setStatus(used.name === 'wasm' ? `Done, on ${used.threads} threads` : 'Done');
    } catch (error) {
      setStatus(`Failed: ${(error as Error).message}`);
    }
    worker.terminate();
  };
  return (
    <section aria-label={title}>
      <div className="cluster">
        <button className="primary" disabled={status === RUNNING} onClick={() => void start()}>
          Time {title}
        </button>
        <span role="status">{status}</span>
      </div>
      {rows.length > 0 && (
        <table className="figures">
          <thead>
            <tr>
              <th>Ours</th>
              <th className="number">Seconds</th>
              <th>Baseline</th>
              <th className="number">Seconds</th>
              <th className="number">Ratio</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, ours, baseline, theirs }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td className="number">{ours.toFixed(2)}</td>
                <td>{baseline}</td>
                <td className="number">{theirs.toFixed(2)}</td>
                <td className="number">
                  {ours < theirs
                    ? `${(theirs / ours).toFixed(1)} times faster`
                    : `${(ours / theirs).toFixed(2)} times as long`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

import type { Progress } from '../../extraction/extractor';
import type { BackendStatus } from '../../runtime/browser/client';
import { cancelReading, closeNote, read } from '../state/reading';
import { type Run, useStore } from '../state/store';

const STAGE_NAMES: Record<Progress['stage'], string> = {
  'loading-wisteria': 'Loading the first model',
  tagging: 'Finding events and times',
  linking: 'Putting them in order',
  'loading-rebel': 'Loading the second model',
  generating: 'Second reading',
};

export function Header() {
  const { run, backend, suggested } = useStore();
  return (
    <header className="header">
      <img src="./icon.svg" alt="" width={24} height={24} />
      <h1>Chartline</h1>
      <div className="cluster push run">
        <span role="status" data-state={run?.state}>
          {run && statusOf(run)}
        </span>
        {run?.state === 'running' && (
          <>
            <progress value={run.progress.share} aria-label={STAGE_NAMES[run.progress.stage]} />
            <button onClick={cancelReading}>Cancel</button>
          </>
        )}
        {(run?.state === 'cancelled' || run?.state === 'failed') && (
          <button onClick={() => void read()}>Read again</button>
        )}
      </div>
      {backend && <BackendBadge {...backend} />}
      {suggested && <button onClick={closeNote}>New note</button>}
    </header>
  );
}

function statusOf(run: Run): string {
  if (run.state === 'running') return `${STAGE_NAMES[run.progress.stage]}…`;
  return run.state === 'done' ? `Read in ${run.seconds.toFixed(1)} s` : 'Stopped early: the results are incomplete';
}

function BackendBadge({ backend, gpuFailure }: BackendStatus) {
  const name =
    backend.name === 'webgpu' ? 'WebGPU' : `WASM, ${backend.threads} ${backend.threads === 1 ? 'thread' : 'threads'}`;
  return (
    <span className="backend" data-testid="backend" title={gpuFailure ?? 'The models run in this browser.'}>
      On this device · {name}
      {gpuFailure !== null && ' (WebGPU failed)'}
    </span>
  );
}

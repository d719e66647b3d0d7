import type { BackendStatus } from '../../worker/client';
import { useStore } from '../state/store';

export function Footer() {
  const backend = useStore((state) => state.backend);
  return (
    <footer>
      Chartline is not a medical device and is not clinically validated. The models make mistakes: check against the
      note.
      {backend && <BackendBadge {...backend} />}
    </footer>
  );
}

function BackendBadge({ backend, pack, gpuFailure }: BackendStatus) {
  const worksOffline = useStore((state) => state.worksOffline);
  const name =
    backend.name === 'webgpu' ? 'WebGPU' : `WASM, ${backend.threads} ${backend.threads === 1 ? 'thread' : 'threads'}`;
  return (
    <span className="backend" data-testid="backend" title={gpuFailure ?? 'The models run in this browser.'}>
      {pack} · On this device{worksOffline && ', offline too'} · {name}
      {gpuFailure !== null && ' (WebGPU failed)'}
    </span>
  );
}

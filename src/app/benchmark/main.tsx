import '@fontsource-variable/inter';
import '../theme.css';
import '../controls.css';
import './benchmark.css';
import { createRoot } from 'react-dom/client';
import { followTheme } from '../state/theme';
import { Measurement } from './Measurement';

followTheme();
createRoot(document.getElementById('root')!).render(
  <main className="benchmark">
    <h1>Chartline’s speed on this machine</h1>
    <p className="muted">
      Each row sets Chartline against a baseline with the same weights, on the fictional sample notes. A run takes a few
      minutes. Run one at a time, and keep this tab in front.
    </p>
    <Measurement backend="wasm" title="WASM" />
    <Measurement backend="webgpu" title="WebGPU" />
  </main>,
);

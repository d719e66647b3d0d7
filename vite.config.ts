import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { ISOLATION_HEADERS } from './src/runtime/isolation.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [react()],
  // The bundled runtime would start its threads from our own chunk.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  server: { headers: ISOLATION_HEADERS },
  worker: { format: 'es' },
  build: { outDir: 'dist/app', assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
});

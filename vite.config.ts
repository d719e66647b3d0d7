import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from './src/runtime/headers.ts';

/** For hosts that cannot send headers. The development server needs inline scripts, so only the build has it. */
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta charset="utf-8" />',
      `$&<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
    ),
};

const GPU_RUNTIME = /asyncify.*\.wasm$/;

/** A new version waits until every tab of the old one has closed. The models have a cache of their own. */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,mjs,css,svg,woff2,wasm}', 'models/manifest.json'],
    globIgnores: ['**/*asyncify*.wasm'],
    maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
    runtimeCaching: [
      {
        urlPattern: GPU_RUNTIME,
        handler: 'CacheFirst',
        options: { cacheName: 'chartline-gpu', expiration: { maxEntries: 1 } },
      },
    ],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [react(), policy, offline],
  // The bundled runtime would start its threads from our own chunk.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  server: { headers: ISOLATION_HEADERS },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ['index.html', 'benchmark.html'] },
  },
});

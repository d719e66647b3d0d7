import { defineConfig } from 'vite';

const input = {
  main: 'src/cli/main.ts',
  'extract-job': 'src/cli/extract-job.ts',
  'api-node': 'src/api/node.ts',
  'api-browser': 'src/api/browser.ts',
};

export default defineConfig({
  publicDir: false,
  build: { ssr: true, outDir: 'dist/cli', target: 'node20', assetsDir: '', rolldownOptions: { input } },
});

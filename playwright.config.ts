import { defineConfig } from '@playwright/test';
import { executablePath, QUIET } from './tests/support/chromium.ts';

const PORT = 4317;

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    // Its downloads would race with the tests' routes. offline.spec.ts allows it.
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath, args: QUIET },
  },
  webServer: { command: `node bin/chartline.js serve --port ${PORT}`, port: PORT },
});

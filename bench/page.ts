import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from '@playwright/test';
import { executablePath, QUIET } from '../tests/support/chromium';

/** Serves the build, and opens it in a fresh Chromium on WASM. */
export async function withPage(work: (page: Page, browser: Browser) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ['bin/chartline.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await chromium.launch({ executablePath, args: QUIET });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${/http\S+/.exec(String(await once(server.stdout, 'data')))![0]}?backend=wasm`);
    await work(page, browser);
  } finally {
    await browser.close();
    server.kill();
  }
}

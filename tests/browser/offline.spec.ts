import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { finished, goToMode, marked, NOTE, paste, saved } from './workbench.ts';

const PATH = '/tools/chartline/';
let server: Server;
let address: string;
let isUpdated: boolean;

test.use({ serviceWorkers: 'allow' });

/** A plain host: a sub-path and no isolation. Its update changes the page's title. */
test.beforeEach(async () => {
  const files = sirv('dist/app');
  isUpdated = false;
  server = createServer((request, response) => {
    if (!request.url!.startsWith(PATH)) return void response.writeHead(404).end();
    request.url = request.url!.slice(PATH.length - 1);
    const name = request.url.replace(/\?.*/, '').slice(1) || 'index.html';
    if (!isUpdated || !['index.html', 'sw.js'].includes(name)) return files(request, response);
    response.setHeader('Content-Type', name === 'sw.js' ? 'text/javascript' : 'text/html');
    response.end(
      readFileSync(`dist/app/${name}`, 'utf8')
        .replace('<title>', '<title>New ')
        .replace(/("index.html",revision:")/, '$1new'),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
});

function stopServer(): void {
  server.close();
  server.closeAllConnections();
}

test.afterEach(stopServer);

test('under a sub-path and without isolation, it works offline after one visit', async ({ page }) => {
  await page.goto(address);
  await paste(page, 'She developed fever.');
  await finished(page);
  await expect(page.getByTestId('backend')).toHaveText(/offline too · WASM, 1 thread$/, { timeout: 120_000 });
  stopServer();
  await page.goto('about:blank');
  await page.goto(`${address}?backend=wasm`);
  await paste(page, NOTE);
  await finished(page);
  await marked(page, 'pneumonia').click();
  await goToMode(page, 'Pairs');
  await marked(page, 'chest pain').click();
  await expect(page.getByRole('region', { name: 'Pair inspector' })).toContainText('VERB', { timeout: 120_000 });
});

test('an update waits until the old tabs close, and keeps the work', async ({ page, context }) => {
  await page.goto(address);
  await paste(page, 'She developed fever.');
  await finished(page);
  await saved(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const withNote = page.url();
  isUpdated = true;
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByRole('log')).toContainText('A new version of Chartline is ready');
  await page.reload();
  await expect(page).toHaveTitle('Chartline');
  await page.close();
  await expect(async () => {
    const next = await context.newPage();
    try {
      await next.goto(withNote);
      expect(await next.title()).toBe('New Chartline');
      await expect(marked(next, 'fever')).toBeVisible();
    } finally {
      await next.close();
    }
  }).toPass({ timeout: 60_000 });
});

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { executablePath, QUIET, SOFTWARE_WEBGPU } from '../support/chromium.ts';
import { chartline, jsonLines, parseLines } from '../support/cli.ts';
import { drawnLabels, finished, paste } from './workbench.ts';

/** Short, because the software adapter is slow. */
const SHORT = 'Fever on 3/5/2019 preceded surgery.';

test.use({ launchOptions: { executablePath, args: [...QUIET, ...SOFTWARE_WEBGPU] } });
test.setTimeout(600_000);

function labelsInNode(text: string) {
  const [{ entities, links, setAside }] = parseLines(
    chartline(['extract', '-'], jsonLines([{ id: 'a', text }])).stdout,
  );
  const ids = new Map<string, string>(entities.map(({ id, tag, start, end }) => [id, `${tag[0]}${start}-${end}`]));
  return {
    entities: entities
      .map(
        ({ id, tag, type, start, end }) =>
          `${ids.get(id)} ${tag === 'TIMEX3' ? 'TIMES' : type} ${text.slice(start, end)}`,
      )
      .sort(),
    links: [...links, ...setAside].map(({ from, to, type }) => `${ids.get(from)}.${ids.get(to)} ${type}`).sort(),
  };
}

test('a software adapter is passed over, and WASM agrees with Node', async ({ page }) => {
  const text = readFileSync('src/app/samples/hip-fracture.txt', 'utf8');
  await page.goto('/');
  await paste(page, text);
  await finished(page);
  await expect(page.getByTestId('backend')).toHaveText(/WASM, \d threads?$/);
  expect(await drawnLabels(page)).toEqual(labelsInNode(text));
});

test('every graph runs on WebGPU and gives the same labels', async ({ page }) => {
  await page.goto('/?backend=webgpu');
  await paste(page, SHORT);
  await finished(page);
  expect(await drawnLabels(page)).toEqual(labelsInNode(SHORT));
  await page.locator('.node', { hasText: 'surgery' }).click();
  await page.locator('.rows button').first().click();
  await expect(page.getByTestId('provenance')).toContainText(/They agree|REBEL disagrees/);
  await expect(page.locator('.attention .word')).toHaveCount(6);
  await expect(page.getByTestId('backend')).toHaveText(/WebGPU$/);
});

test('a run finishes on WASM when WebGPU cannot start', async ({ page }) => {
  await page.route('**/*.asyncify*.wasm', (route) => route.abort());
  await page.goto('/?backend=webgpu');
  await paste(page, SHORT);
  await finished(page);
  await expect(page.getByTestId('backend')).toHaveText(/WASM.*WebGPU failed/);
});

test('a run finishes on WASM when the GPU device is lost on the way', async ({ page }) => {
  await page.goto('/?backend=webgpu');
  const started = page.waitForEvent('worker');
  await paste(page, SHORT);
  await expect(page.getByTestId('backend')).toHaveText(/WebGPU$/, { timeout: 120_000 });
  await (
    await started
  ).evaluate(() => {
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function (...options) {
      this.destroy();
      return create.apply(this, options);
    };
  });
  await finished(page);
  await expect(page.getByTestId('backend')).toHaveText(/WASM.*WebGPU failed/);
  expect(await drawnLabels(page)).toEqual(labelsInNode(SHORT));
});

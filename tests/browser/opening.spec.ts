import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { finished, marked, NOTE, openFiles, paste } from './workbench.ts';

test.beforeEach(({ page }) => page.goto('/'));

test('empty text and a file that is not text get a message, and the draft stays', async ({ page }) => {
  await paste(page, ' \n');
  await expect(page.getByRole('alert')).toContainText('The note is empty');
  await page.getByLabel('Note text').fill('half a note');
  await openFiles(page, { name: 'picture.txt', mimeType: 'text/plain', buffer: readFileSync('docs/timeline.png') });
  await expect(page.getByRole('alert')).toContainText(/picture.txt.*not UTF-8 text/);
  await expect(page.getByLabel('Note text')).toHaveValue('half a note');
});

test('a dropped file is read, its markup stays text, and nothing leaves the origin', async ({
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  const text = '<img src=x> 😊\r\nShe developed fever.';
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([`\ufeff${content}`], 'note.txt'));
    return transfer;
  }, text);
  await page.locator('.start').dispatchEvent('drop', { dataTransfer });
  await finished(page);
  expect(await page.locator('.note-text').textContent()).toBe(text);
  await expect(marked(page, 'fever')).toHaveText('fever');
  expect(requests).toContainEqual(expect.stringContaining(`GET ${baseURL}/models/encoder.onnx`));
  expect(requests.filter((request) => !request.startsWith(`GET ${baseURL}/`))).toEqual([]);
});

test('a missing or damaged model file is named, and reading again recovers', async ({ page }) => {
  await page.route('**/encoder.onnx*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await paste(page, NOTE);
  await expect(page.getByRole('alert')).toContainText('encoder.onnx is missing');
  await page.route('**/rebel-encoder.onnx*', (route) => route.fulfill({ body: '<!doctype html>' }), { times: 1 });
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByRole('alert')).toContainText('rebel-encoder.onnx is damaged', { timeout: 120_000 });
  await expect(marked(page, 'pneumonia')).toBeVisible();
  await page.getByRole('button', { name: 'Read again' }).click();
  await finished(page);
});

test('the first reading shows while the second waits, and cancelling keeps it', async ({ page }) => {
  await page.route('**/rebel-encoder.onnx*', () => {});
  await page.getByRole('button', { name: /Hip fracture/ }).click();
  await expect(page.getByRole('progressbar', { name: 'Loading the second model' })).toBeVisible({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('status')).toContainText('Stopped early');
  await expect(page.locator('[data-lane=Tests]')).toContainText('hemoglobin');
});

test('after the worker dies or a download is cut, the edits stay and reading again recovers', async ({ page }) => {
  await page.route('**/rebel-encoder.onnx*', () => {}, { times: 1 });
  const worker = page.waitForEvent('worker');
  const stalled = page.waitForRequest('**/rebel-encoder.onnx*');
  await paste(page, NOTE);
  await marked(page, 'chest x-ray').click({ timeout: 120_000 });
  await page.getByRole('complementary', { name: 'Details' }).getByLabel('When').fill('2021-03-09');
  await expect(page.getByRole('progressbar', { name: 'Loading the second model' })).toBeVisible();
  // A worker that died any sooner would leave the stall to the next reading.
  await stalled;
  await (await worker).evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('The models stopped unexpectedly');
  await page.route('**/rebel-decoder.onnx*', (route) => route.abort('connectionreset'), { times: 1 });
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByRole('alert')).toContainText('rebel-decoder.onnx is missing or could not be read', {
    timeout: 120_000,
  });
  await page.getByRole('button', { name: 'Read again' }).click();
  await finished(page);
  await expect(page.getByTestId('when')).toHaveText('9 Mar 2021');
});

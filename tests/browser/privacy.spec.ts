import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page, test } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { downloaded, fileOf, finished, fromMenu, goToMode, marked, NOTE, openFiles, saved } from './workbench.ts';

const SECRET = 'Zyxwordt';
const MARKUP = `<img src=/${SECRET} class=planted>`;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8');

test.use({ serviceWorkers: 'allow', viewport: { width: 1024, height: 768 } });

/** Nothing planted became an element, nothing overflows the window, and axe finds nothing serious in either theme. */
async function checkView(page: Page, name: string): Promise<void> {
  await expect(page.locator('.planted'), name).toHaveCount(0);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(1024);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await page.evaluate<AxeResults>(
      `if (!window.axe) { ${AXE} }; axe.run({ preload: false, resultTypes: ['violations'] })`,
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0]!.html} ${nodes[0]!.failureSummary}`),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
  }
}

test('through all three users’ work, markup stays text, views are accessible, and no request leaves or carries the note', async ({
  page,
  context,
  baseURL,
}) => {
  const [requests, errors]: [string[], string[]] = [[], []];
  context.on('request', (request) =>
    requests.push([request.method(), request.url(), request.postData(), JSON.stringify(request.headers())].join(' ')),
  );
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
  await page.goto('/');
  await checkView(page, 'start');

  await openFiles(page, fileOf(`<b class=planted>${SECRET}.txt`, `${NOTE} Mrs ${SECRET} ${MARKUP} had fever.`));
  await finished(page);
  await marked(page, 'chest x-ray').click();
  for (const view of ['Table', 'Links', 'Timeline']) {
    await page.getByRole('tab', { name: view }).click();
    await checkView(page, view);
  }
  const drawing = await downloaded(page, () => page.getByRole('button', { name: 'SVG' }).click());
  await downloaded(page, () => page.getByRole('button', { name: 'PNG' }).click());

  await goToMode(page, 'Annotate');
  await page.keyboard.press('f');
  await page.keyboard.type(MARKUP);
  await checkView(page, 'comment');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText(MARKUP);
  await page.keyboard.press('j');
  await page.keyboard.press('b');
  await checkView(page, 'annotate');
  await fromMenu(page, 'Export…');
  await page.getByLabel('Format').selectOption('timeml');
  const timeml = await downloaded(page, () => page.getByRole('dialog').getByRole('button', { name: 'Export' }).click());
  for (const source of [drawing, timeml].map(String)) {
    const count = (xml: string) =>
      new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('img, .planted, parsererror').length;
    expect(await page.evaluate(count, source)).toBe(0);
  }
  const theirs = {
    id: 'x',
    text: await page.locator('.note-text').textContent(),
    entities: [0, 10].map((start) => ({ id: `e${start}`, type: MARKUP, start, end: start + 4 })),
    links: [{ from: 'e0', to: 'e10', type: MARKUP }],
  };
  await goToMode(page, 'Agreement');
  await openFiles(page, fileOf('<i class=planted>.jsonl', JSON.stringify(theirs)), 'Open their file…');
  await expect(page.getByTestId('differences')).toBeVisible();
  await checkView(page, 'agreement');

  await goToMode(page, 'Pairs');
  await expect(page.getByRole('row', { name: /Top K removed/ })).toBeVisible({ timeout: 120_000 });
  await checkView(page, 'pairs');
  await goToMode(page, 'Corpus');
  await page.getByRole('button', { name: /Analyse/ }).click();
  await page.locator('.bar-row').first().click({ timeout: 120_000 });
  await checkView(page, 'corpus');
  await saved(page);

  expect(errors).toEqual([]);
  expect(requests.join()).toContain('/models/syntax.onnx');
  expect(
    requests.filter(
      (request) => !new RegExp(`^GET (?:blob:)?${baseURL}/`).test(request) || /zyxwordt|pneumonia/i.test(request),
    ),
  ).toEqual([]);
});

test('the policy stops a request to any other origin', async ({ page, baseURL }) => {
  await page.goto('/');
  // The same test server under another name.
  const other = baseURL!.replace('127.0.0.1', 'localhost');
  const blocked = (address: string) =>
    new Promise((resolve) => {
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
      fetch(address, { mode: 'no-cors' }).then(
        () => resolve('sent'),
        () => {},
      );
    });
  expect(await page.evaluate(blocked, other)).toBe('connect-src');
  expect(readFileSync('dist/app/index.html', 'utf8')).toContain(`content="default-src 'self';`);
});

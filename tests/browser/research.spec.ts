import { expect, type Page, test } from '@playwright/test';
import { downloaded, fileOf, goToMode, marked, openFiles } from './workbench.ts';

const CASE = `admission: 2021-03-04
discharge: 2021-03-09
---
She had {P fever|0} before the {R operation|1}. Two days later a {T chest x-ray|3} {E showed|3} {P pneumonia|3}.`;

let page: Page;

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.goto('/');
  await openFiles(page, fileOf('case.note', CASE));
});

test.afterAll(() => page.close());

const inspector = () => page.getByRole('region', { name: 'Pair inspector' });
const evidence = async () => {
  await expect(inspector()).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  return JSON.parse((await downloaded(page, () => page.getByRole('button', { name: 'JSON' }).click())).toString());
};

test('K, a masked word and an edited sentence each change the answer', async () => {
  await goToMode(page, 'Pairs');
  const plain = await evidence();
  await expect(page.getByTestId('prediction')).toHaveText(/fever.*before.*operation/);
  expect(plain.words.slice(0, 3)).toMatchObject([
    { pos: 'PRON', dep: 'nsubj', head: 1 },
    { pos: 'VERB', features: { Tense: 'Past' } },
    { pos: 'NOUN' },
  ]);
  await expect(page.getByRole('row', { name: /Top K removed/ })).toContainText('%');

  await page.getByRole('slider').fill('2');
  const fewer = await evidence();
  expect(fewer.topK.pair).toEqual(plain.topK.pair.slice(0, 2));
  expect(fewer.probabilities).not.toEqual(plain.probabilities);

  await inspector().locator('svg').getByText('before', { exact: true }).click();
  await expect(page.getByRole('button', { name: 'Unmask 1' })).toBeVisible();
  expect((await evidence()).probabilities.BEFORE).toBeLessThan(fewer.probabilities.BEFORE);
  await page.getByRole('button', { name: 'Unmask 1' }).click();

  await page.getByRole('button', { name: 'What if…' }).click();
  const [whatIf, sentence] = [page.getByRole('region', { name: 'What if' }), page.getByLabel('The sentences, to edit')];
  await sentence.fill((await sentence.inputValue()).replace('before', 'after'));
  await expect(whatIf.locator('.probabilities li', { hasText: 'after' })).toContainText(/[5-9]\d%|100%/);
  const svg = await downloaded(page, () => page.getByRole('button', { name: 'SVG' }).click());
  expect(svg.toString()).toMatch(/^<svg.*nsubj/s);
});

test('two entities that have no link can be inspected', async () => {
  await goToMode(page, 'Pairs');
  await marked(page, 'fever').click();
  await marked(page, 'pneumonia').click();
  await expect(inspector()).toContainText('The note has no link for this pair.');
});

test('the corpus view compares two packs, exports its tables and opens a pair', async () => {
  await goToMode(page, 'Corpus');
  await page.getByRole('button', { name: 'Analyse 1 note' }).click();
  await expect(page.getByTestId('studied')).toHaveText('4 pairs, 4 with gold', { timeout: 120_000 });
  const table = await downloaded(page, () => page.getByRole('button', { name: 'Parts of speech as CSV' }).click());
  expect(table.toString()).toMatch(/base rate.*\nADP,pair,0\.\d+/s);
  await openFiles(page, 'tests/fixtures/pack-v1', 'Compare with another pack…');
  await expect(page.getByRole('region', { name: 'Parts of speech' })).toHaveCount(2, { timeout: 120_000 });
  await page.getByRole('region', { name: 'Parts of speech' }).first().locator('.bar-row').first().click();
  await page.getByRole('complementary', { name: 'Opened pairs' }).getByRole('listitem').first().click();
  await expect(page.getByTestId('prediction')).toBeVisible();
});

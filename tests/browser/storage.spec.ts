import { expect, type Page, test } from '@playwright/test';
import {
  downloaded,
  fileOf,
  finished,
  fromMenu,
  goToMode,
  marked,
  NOTE,
  openFiles,
  paste,
  saved,
} from './workbench.ts';

const CASE = fileOf(
  'case.note',
  'admission: 2021-03-04\ndischarge: 2021-03-09\n---\n{P Fever|0}, {T culture|1}, {R cefazolin|2}.',
);

test.beforeEach(async ({ page }) => {
  page.on('dialog', (dialog) => void dialog.accept());
  await page.goto('/');
});

async function annotate(page: Page): Promise<void> {
  await openFiles(page, CASE);
  await goToMode(page, 'Annotate');
}

async function negate(page: Page, words: string): Promise<void> {
  await marked(page, words).click();
  await page.keyboard.press('n');
}

async function expectNegated(page: Page, words: string): Promise<void> {
  await marked(page, words).click();
  await expect(page.getByLabel('Polarity')).toHaveValue('NEG');
}

test('an edit survives a tab that is closed at once', async ({ page, context }) => {
  await annotate(page);
  await saved(page);
  const [address, next] = [page.url(), await context.newPage()];
  await negate(page, 'Fever');
  await page.close();
  await next.goto(address);
  await expectNegated(next, 'Fever');
});

test('two tabs edit one note, and both edits stand', async ({ page, context }) => {
  await annotate(page);
  await saved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([negate(page, 'Fever'), negate(other, 'culture')]);
  await expectNegated(page, 'culture');
  await expectNegated(other, 'Fever');
});

test('a full quota is shown, and saving works again once there is room', async ({ page, context, baseURL }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await annotate(page);
  await negate(page, 'Fever');
  await expect(page.getByTestId('saving')).toHaveText('Not saved');
  await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL! });
  await page.getByRole('button', { name: 'Try again' }).click();
  await saved(page);
  await page.reload();
  await expectNegated(page, 'Fever');
});

test('a model run that ends late keeps the edits made meanwhile, and goes to its own note', async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/rebel-encoder.onnx*', (route) => held.then(() => route.continue()));
  await paste(page, NOTE);
  await goToMode(page, 'Annotate');
  await expect(marked(page, 'pneumonia')).toBeVisible({ timeout: 120_000 });
  await negate(page, 'pneumonia');
  await page.getByRole('button', { name: 'New note' }).click();
  await openFiles(page, CASE);
  await expect(marked(page, 'Fever')).toBeVisible();
  release();
  await page.getByTitle('Note 1', { exact: true }).click();
  await finished(page);
  await expectNegated(page, 'pneumonia');
  await page.getByTitle('case', { exact: true }).click();
  await expect(page.locator('.note-text mark')).toHaveText(['Fever', 'culture', 'cefazolin']);
});

test('a backup restores what was erased, with its undo', async ({ page }) => {
  await annotate(page);
  await negate(page, 'Fever');
  const backup = await downloaded(page, () => page.keyboard.press('Control+s'));
  await fromMenu(page, 'Erase everything…');
  await expect(page.getByLabel('Note text')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Note text')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await openFiles(page, fileOf('backup.chartline', backup));
  await goToMode(page, 'Annotate');
  await expectNegated(page, 'Fever');
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Polarity')).toHaveValue('POS');
});

test('private mode stores nothing', async ({ page }) => {
  await page.getByLabel('Private mode').check();
  await annotate(page);
  await negate(page, 'Fever');
  await expect(page.getByTestId('saving')).toHaveText('Private: nothing is stored');
  await page.goto('/');
  await expect(page.getByLabel('Note text')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

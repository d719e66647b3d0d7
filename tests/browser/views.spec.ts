import { expect, type Page, test } from '@playwright/test';
import { downloaded, finished, marked, NOTE, paste } from './workbench.ts';

let page: Page;

test.beforeAll(async ({ browser }) => {
  test.setTimeout(300_000);
  page = await browser.newPage();
  page.on('dialog', (dialog) => void dialog.accept());
  await page.goto('/');
});

// The models stay loaded from one test to the next.
test.beforeEach(async () => {
  await paste(page, NOTE);
  await finished(page);
  await page.getByRole('tab', { name: 'Timeline' }).click();
});

test.afterEach(() => page.getByRole('button', { name: 'New note' }).click());

const row = (label: string) => page.locator('.lanes [data-entry]', { hasText: label });
const details = () => page.getByRole('complementary', { name: 'Details' });

test('the timeline leads to the sentence and says why', async () => {
  await expect(page.getByRole('region', { name: 'Denied or ruled out' })).toContainText('chest pain');
  await expect(page.getByRole('region', { name: 'Planned' })).toContainText(
    'colonoscopy about 6 weeks after discharge',
  );
  await expect(row('chest pain')).toHaveCount(0);
  await expect(row('creatinine')).toContainText('1.4');
  await row('chest x-ray').locator('[data-look=dated]').hover();
  await expect(page.getByRole('tooltip')).toContainText('On hospital day 3 a chest x-ray showed');
  await row('chest x-ray').locator('[data-look=dated]').click();
  await expect(marked(page, 'chest x-ray')).toHaveAttribute('aria-current');
  await expect(details()).toContainText('It is 6 Mar 2021');
  await expect(details()).toContainText('“hospital day 3” is 2 days after admission.');
});

test('a new admission date or date order re-dates everything', async () => {
  await marked(page, 'chest x-ray').click();
  await page.getByLabel('Admitted').fill('2021-03-01');
  await expect(page.getByTestId('when')).toHaveText('3 Mar 2021');
  await page.getByLabel('Admitted').fill('2021-04-01');
  await expect(page.getByRole('alert')).toContainText('is before the admission date');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByLabel('Date order').selectOption('day-first');
  await expect(page.getByTestId('when')).toHaveText('5 Apr 2021');
});

test('a clinician corrects a date, marks an event as wrong, and undoes it', async () => {
  await marked(page, 'chest x-ray').click();
  await details().getByLabel('When').fill('2021-03-09');
  await expect(page.getByTestId('when')).toHaveText('9 Mar 2021');
  await expect(details()).toContainText('set by you');
  await page.getByRole('button', { name: 'This is wrong' }).click();
  await expect(row('chest x-ray')).toHaveCount(0);
  await expect(page.getByTestId('hidden')).toContainText('1 marked as wrong');
  await page.keyboard.press('Control+z');
  await page.getByRole('button', { name: /\d+ set aside/ }).click();
  await expect(details()).toContainText('chest x-ray');
  await expect(row('chest x-ray')).toHaveCount(1);
});

test('keys search and step through time, and the table reads the same', async () => {
  await page.locator('.chart').press('/');
  await page.keyboard.type('creat');
  await expect(page.locator('.lanes [data-entry]')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('when')).toHaveText('8 Mar 2021');
  await page.getByLabel('Search events').clear();
  await expect(row('chest x-ray')).toHaveCount(1);
  await page.locator('.chart').press('ArrowLeft');
  await expect(page.getByTestId('when')).toContainText('6 Mar 2021');
  await page.getByRole('tab', { name: 'Table' }).click();
  await expect(page.getByRole('row', { name: '8 Mar 2021 creatinine 1.4 Tests Happened' })).toBeVisible();
});

test('it exports SVG, PNG and CSV, and prints on one page', async () => {
  const saved = (name: string) => downloaded(page, () => page.getByRole('button', { name, exact: true }).click());
  const svg = (await saved('SVG')).toString();
  expect(
    await page.evaluate(
      (source) => new DOMParser().parseFromString(source, 'image/svg+xml').documentElement.textContent,
      svg,
    ),
  ).toMatch(/^Timeline.*creatinine.*Denied/);
  expect((await saved('PNG')).readUInt32BE(16)).toBe(2120);
  expect((await saved('CSV')).toString()).toContain('8 Mar 2021,creatinine,1.4,Tests,Happened,2021-03-08');
  await page.getByRole('button', { name: 'New note' }).click();
  await page
    .locator('.samples')
    .getByRole('button', { name: /Gallbladder/ })
    .click();
  await finished(page);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the graph shares the selection, filters, and opens the evidence for a link', async () => {
  await page.getByRole('tab', { name: 'Links' }).click();
  const nodes = page.locator('.node');
  const left = async (words: string) => (await nodes.filter({ hasText: words }).boundingBox())!.x;
  expect(await left('chest pain')).toBeLessThan(await left('chest x-ray'));
  expect(await left('chest x-ray')).toBeLessThan(await left('colonoscopy'));
  await page.getByRole('button', { name: 'Tests' }).click();
  await expect(nodes.filter({ hasText: 'creatinine' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Tests' }).click();

  await marked(page, 'chest x-ray').click();
  await expect(page.locator('.node[aria-current]')).toContainText('chest x-ray');
  await page.getByRole('button', { name: 'Focus on neighbours' }).click();
  await expect(nodes).toHaveCount((await page.locator('.rows button').count()) + 1);
  await page.locator('.rows button', { hasText: 'hospital day 3' }).click();
  await expect(page.getByTestId('provenance')).toHaveText('Proposed by both WISTERIA and REBEL. They agree.');
  await expect(page.locator('.probabilities li')).toHaveCount(4);
  await expect(page.locator('.weight[data-kept]')).toHaveCount(3 * 8);
  await expect(page.locator('.word', { hasText: 'showed' }).locator('.pos')).toHaveText('VERB');
  await page.getByLabel('Confidence at least').fill('1');
  await expect(page.locator('.edge')).toHaveCount(0);
});

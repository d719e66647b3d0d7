import { expect, type Page, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { parseLines } from '../support/cli.ts';
import { downloaded, fileOf, finished, fromMenu, goToMode, marked, openFiles, saved } from './workbench.ts';

const HEADER = 'admission: 2021-03-04\ndischarge: 2021-03-09\n---\n';
const labelled = (body: string) => fileOf('case.note', HEADER + body);
const THREE = '{P Fever|0} came first, {T culture|1} next and {R cefazolin|2} last.';

test.beforeEach(({ page }) => page.goto('/'));

async function annotate(page: Page, body: string): Promise<void> {
  await openFiles(page, labelled(body));
  await goToMode(page, 'Annotate');
}

async function exportAs(page: Page, format: string): Promise<Buffer> {
  await fromMenu(page, 'Export…');
  await page.getByLabel('Format').selectOption(format);
  return downloaded(page, () => page.getByRole('dialog').getByRole('button', { name: 'Export' }).click());
}

const exported = async (page: Page) => parseLines((await exportAs(page, 'jsonl')).toString())[0];
const card = (page: Page) => page.getByRole('region', { name: 'Selection' });

test('20 links are reviewed by keyboard alone, and every decision is there after a reload', async ({ page }) => {
  await page.getByRole('button', { name: /Gallbladder/ }).click();
  await finished(page);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('Annotate');
  await page.keyboard.press('Enter');
  const current = page.locator('.queue li[aria-current]');
  const labels: Record<string, string> = { b: 'BEFORE', a: 'AFTER', o: 'OVERLAP' };
  const decisions = new Map<string, string>();
  for (let count = 0; count < 20; count++) {
    await expect(page.getByTestId('progress')).toHaveText(new RegExp(`^${count} of`));
    const key = ['Enter', 'b', 'o', 'x', 'a'][count % 5]!;
    const chosen = (await card(page).locator('[aria-pressed=true]').innerText())
      .toUpperCase()
      .match(/BEFORE|AFTER|OVERLAP/)![0];
    decisions.set((await current.getAttribute('data-id'))!, key === 'x' ? 'rejected' : (labels[key] ?? chosen));
    await page.keyboard.press(key);
  }
  await saved(page);
  await page.reload();
  await expect(page.getByTestId('progress')).toHaveText(/^20 of/);
  const { links, setAside } = await exported(page);
  const decided = [...links, ...setAside].filter(({ review }) => review);
  const found = new Map(decided.map(({ id, type, review }) => [id, review === 'rejected' ? review : type]));
  expect(new Map([...decisions.keys()].map((id) => [id, found.get(id) ?? 'rejected']))).toEqual(decisions);
  expect(decided.filter(({ review }) => review !== 'rejected')).toHaveLength(16);
  for (let count = 0; count < 20; count++) await page.keyboard.press('Control+z');
  await expect(page.getByTestId('progress')).toHaveText(/^0 of/);
});

test('a new link takes three keys, and its conflict shows at once', async ({ page }) => {
  await annotate(page, THREE);
  await marked(page, 'cefazolin').click();
  for (const key of ['l', 's', 'b']) await page.keyboard.press(key);
  await expect(card(page).getByRole('heading')).toHaveText(/cefazolin.*before.*Fever/);
  await expect(page.locator('.queue .doubt').first()).toHaveText('conflict');
  await page.keyboard.press('r');
  await expect(page.locator('.queue .doubt')).toHaveCount(0);
});

test('the mouse makes a span after an emoji, over another span, and in two parts', async ({ page }) => {
  await annotate(page, '😊😊 left knee {P pain|0} and swelling');
  const drag = async (from: string, to: string) => {
    const [start, end] = await page.locator('.note-text').evaluate(
      (element, words) =>
        words.map((word) => {
          const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
          while (!walker.nextNode()!.textContent!.includes(word));
          const [range, at] = [new Range(), walker.currentNode.textContent!.indexOf(word)];
          range.setStart(walker.currentNode, at);
          range.setEnd(walker.currentNode, at + word.length);
          return range.getBoundingClientRect().toJSON() as DOMRect;
        }),
      [from, to],
    );
    await page.mouse.move(start!.left + 1, start!.top + start!.height / 2);
    await page.mouse.down();
    await page.mouse.move(end!.right - 1, end!.top + end!.height / 2, { steps: 4 });
    await page.mouse.up();
  };
  await drag('left', 'pain');
  await page.getByRole('button', { name: 'New event' }).click();
  await drag('left', 'knee');
  await page.getByRole('button', { name: 'New event' }).click();
  await drag('swelling', 'swelling');
  await page.getByRole('button', { name: 'Add selection' }).click();
  await card(page).getByLabel('Polarity').selectOption('NEG');
  const { text, entities } = await exported(page);
  const quotes = entities.map(({ start, end, fragments = [[start, end]], polarity }) => [
    ...fragments.map((part: number[]) => text.slice(...part)),
    polarity,
  ]);
  expect(quotes).toHaveLength(3);
  expect(quotes).toEqual(
    expect.arrayContaining([
      ['left knee pain', 'POS'],
      ['left knee', 'swelling', 'NEG'],
      ['pain', 'POS'],
    ]),
  );
});

test('a damaged file is named while the others open, and an export opens again', async ({ page }) => {
  await openFiles(page, [fileOf('broken.xml', '<ClinicalNarrativeTemporalAnnotation>\n<TEXT>'), labelled(THREE)]);
  await expect(page.getByRole('alert')).toContainText(/1 note opened.*broken.xml.*line \d/);
  const files = unzipSync(await exportAs(page, 'brat'));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['case.ann', 'case.txt']));
  await page.getByRole('button', { name: 'New note' }).click();
  await openFiles(
    page,
    Object.entries(files).map(([name, bytes]) => fileOf(name, Buffer.from(bytes))),
  );
  await expect(page.getByRole('button', { name: '2 notes' })).toBeVisible();
  await expect(page.locator('.note-text mark')).toHaveText(['Fever', 'culture', 'cefazolin']);
});

test('two annotators see their agreement, and adjudicate', async ({ page }) => {
  await openFiles(page, labelled(THREE));
  await goToMode(page, 'Agreement');
  await openFiles(
    page,
    labelled('{P Fever|0} came first, {T culture|1} next and {R cefazolin|1} {O last|1}.'),
    'Open their file…',
  );
  await expect(page.getByRole('row', { name: /F1, exact/ })).toContainText('0.86');
  await expect(page.getByRole('row', { name: /Gave the same label/ })).toContainText('0.50');
  await expect(page.getByTestId('differences')).toHaveText('3 differences left');
  const theirs = page.getByRole('region', { name: 'Theirs' }).locator('.verdict button');
  for (const left of ['2 differences left', '1 difference left', 'No differences are left']) {
    await theirs.click();
    await expect(page.getByTestId('differences')).toHaveText(left);
  }
  await expect(page.getByRole('row', { name: /F1, exact/ })).toContainText('0.86');
  expect((await exported(page)).links.map(({ type }: { type: string }) => type)).toEqual([
    'BEFORE',
    'OVERLAP',
    'OVERLAP',
  ]);
});

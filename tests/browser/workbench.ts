import { readFileSync } from 'node:fs';
import { expect, type FileChooser, type Page } from '@playwright/test';

export const NOTE = `Admission Date: 03/04/2021
Discharge Date: 03/10/2021

HOSPITAL COURSE: She was admitted with pneumonia and denied chest pain. On hospital day 3 a chest x-ray showed a pleural effusion. On 03/08 her creatinine was 1.4.

PLAN: She will have a colonoscopy in 6 weeks.`;

export async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel('Note text').fill(text);
  await page.getByRole('button', { name: 'Read the note' }).click();
}

export async function finished(page: Page): Promise<void> {
  await expect(page.getByRole('status')).toHaveText(/Read in|Stopped/, { timeout: 580_000 });
  await expect(page.getByRole('status')).toHaveText(/Read in/);
}

/** Clicks a button that asks for files, and gives them. */
export async function openFiles(page: Page, files: Parameters<FileChooser['setFiles']>[0], button = 'Open files…') {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles(files);
}

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<Buffer> {
  const download = page.waitForEvent('download');
  await action();
  return readFileSync(await (await download).path());
}

export async function fromMenu(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: 'Project' }).click();
  await page.getByRole('menuitem', { name }).click();
}

export const goToMode = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('button', { name }).click();

export const saved = (page: Page) => expect(page.getByTestId('saving')).toHaveText('Saved in this browser');

export const marked = (page: Page, words: string) => page.locator('.note-text mark', { hasText: words });

/** The entities and links as the page draws them. */
export async function drawnLabels(page: Page) {
  await page.getByRole('tab', { name: 'Links' }).click();
  const read = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((elements) =>
        elements
          .map(({ dataset, textContent }) => `${dataset.id} ${dataset.type ?? dataset.group} ${textContent}`.trim())
          .sort(),
      );
  return { entities: await read('.note-text mark'), links: await read('.edge') };
}

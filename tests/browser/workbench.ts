import { expect, type Page } from '@playwright/test';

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

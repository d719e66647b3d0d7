/** The benchmark page's rows, and the browser's memory over many notes. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { readNote } from '../src/formats/note/read';
import { withPage } from './page';

const NOTES_AT = [10, 30, 50];

export function benchComparisons(): Promise<void> {
  return withPage(async (page) => {
    await page.goto(new URL('benchmark.html', page.url()).href);
    const section = page.getByRole('region', { name: 'WASM' });
    await section.getByRole('button').click();
    await section.getByText(/Done|Failed/).waitFor({ timeout: 1_800_000 });
    console.log(await section.innerText());
  });
}

/** The renderer's process holds the page and its workers, with their WASM memory. */
async function megabytesOf(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return Math.round(Math.max(...sizes.map(Number)) / 1024);
}

export function benchMemory(): Promise<void> {
  const names = readdirSync('corpus/train').sort().slice(0, NOTES_AT.at(-1));
  return withPage(async (page, browser) => {
    for (const [index, name] of names.entries()) {
      await page.getByLabel('Note text').fill(readNote(readFileSync(`corpus/train/${name}`, 'utf8')).text);
      await page.getByRole('button', { name: 'Read the note' }).click();
      await page.locator('[data-state=done]').waitFor();
      await page.getByRole('button', { name: 'New note' }).click();
      if (!NOTES_AT.includes(index + 1)) continue;
      await page.requestGC();
      console.log(`Memory after ${index + 1} notes: ${await megabytesOf(browser)} MB`);
    }
  });
}

/** npm run bench [reading|placement|review|comparisons|memory]: every speed figure, or one part of them. */
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Page } from '@playwright/test';
import { median, range } from 'd3';
import { applyEdits, changeEntity } from '../src/document/edits';
import { isEvent } from '../src/document/types';
import { Extractor } from '../src/extraction/extractor';
import { Interpretation } from '../src/reasoning/interpretation';
import { openPackFolder } from '../src/runtime/node';
import { benchComparisons, benchMemory } from './comparisons';
import { withPage } from './page';
import { benchReview } from './review';

const RUNS = 5;
const EDITS = 40;
const WORDS = 500;
const ENTITIES = 500;

const samples = ['cholecystitis', 'hip-fracture']
  .map((name) => readFileSync(`src/app/samples/${name}.txt`, 'utf8'))
  .join('\n');
const note = new RegExp(String.raw`(?:\S+\s+){${WORDS}}`).exec(samples)![0];

/** Seconds from the click until the note is marked, and until the second reading has ended. */
async function timeReading(page: Page): Promise<[number, number]> {
  await page.getByLabel('Note text').fill(note);
  const started = performance.now();
  await page.getByRole('button', { name: 'Read the note' }).click();
  const secondsUntil = async (selector: string) => {
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 20, timeout: 600_000 });
    return (performance.now() - started) / 1000;
  };
  const times: [number, number] = [await secondsUntil('.lanes'), await secondsUntil('[data-state=done]')];
  await page.getByRole('button', { name: 'New note' }).click();
  return times;
}

async function benchReading(): Promise<void> {
  await withPage(async (page, browser) => {
    const cold = await timeReading(page);
    const runs: [number, number][] = [];
    while (runs.length < RUNS) runs.push(await timeReading(page));
    console.log(`Chromium ${browser.version()}, ${await page.getByTestId('backend').innerText()}`);
    ['Encoder path', 'Both engines'].forEach((name, index) => {
      console.log(
        `${name}, ${WORDS} words: ${median(runs, (run) => run[index])!.toFixed(2)} s (${cold[index]!.toFixed(1)} s with loading)`,
      );
    });
  });
}

async function benchPlacement(): Promise<void> {
  const extractor = new Extractor(await openPackFolder('public/models'));
  const whole = await extractor.extract(
    { text: samples.repeat(3), admission: null, discharge: null },
    { engine: 'wisteria' },
  );
  const document = { ...whole, entities: whole.entities.slice(0, ENTITIES) };
  const events = document.entities.filter(isEvent);
  const times = range(EDITS).map((index) => {
    const started = performance.now();
    const edit = changeEntity(events[(index * 37) % events.length]!, {
      pinned: { start: { origin: 'admission', day: index % 7 } },
    });
    const interpretation = new Interpretation(applyEdits(document, [edit]));
    document.entities.forEach(({ id }) => interpretation.placementOf(id));
    return performance.now() - started;
  });
  console.log(`Placement after one edit, ${document.entities.length} entities: ${median(times)!.toFixed(1)} ms`);
}

console.log(`${cpus().length} cores, ${cpus()[0]?.model}. Medians.`);
const PARTS = {
  reading: benchReading,
  placement: benchPlacement,
  review: benchReview,
  comparisons: benchComparisons,
  memory: benchMemory,
};
for (const [name, part] of Object.entries(PARTS)) if ((process.argv[2] ?? name) === name) await part();

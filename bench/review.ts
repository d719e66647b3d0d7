/** Opening and editing a very large note, in a project of many. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { median, quantile, range } from 'd3';
import type { Entry } from '../src/document/history';
import { withStableIds } from '../src/document/suggestions';
import type { Document, Link } from '../src/document/types';
import { documentOfNote } from '../src/formats/note/document';
import { relationOf } from '../src/formats/note/positions';
import { readNote } from '../src/formats/note/read';
import { writeProjectFile } from '../src/storage/project-file';
import { DEFAULT_SETTINGS, type StoredNote } from '../src/storage/stored-note';
import { withPage } from './page';

const [CHARACTERS, SPANS, LINKS, NOTES] = [50_000, 1500, 3000, 1000];
const [EDITS, KEYS_MEASURED, OPENINGS] = [300, 100, 5];
/** Faster than anyone reviews. */
const KEY_GAP_MS = 80;
/** Accept, relabel, reject, move, negate a span, move its edge, and undo. */
const KEYS = ['Enter', 'b', 'Enter', 'o', 'x', 'j', 'a', 'ArrowRight', 'n', ']', 'Control+z', 'j', 'Enter'];
const EDITS_IN_KEYS = 10;

const corpus = readdirSync('corpus/train')
  .sort()
  .map((name) => readNote(readFileSync(`corpus/train/${name}`, 'utf8')));

/** Corpus notes end to end, with their labels as unreviewed suggestions. */
function largeNote(): StoredNote {
  let text = '';
  const labelled = corpus
    .flatMap((note) => {
      if (text.length >= CHARACTERS) return [];
      const shift = text.length;
      text += `${note.text}\n`;
      return documentOfNote(note).entities.map((entity, index) => ({
        position: note.entities[index]!,
        entity: {
          ...entity,
          id: `${shift} ${index}`,
          start: entity.start + shift,
          end: entity.end + shift,
          given: undefined,
          review: undefined,
          sources: ['wisteria' as const],
        },
      }));
    })
    .slice(0, SPANS);
  const links = [1, 2, 3].flatMap((gap) =>
    labelled.slice(gap).map((to, index): Link => {
      const from = labelled[index]!;
      const type = relationOf(from.position, to.position).replace('VAGUE', 'OVERLAP');
      return {
        id: '',
        from: from.entity.id,
        to: to.entity.id,
        type,
        confidence: 0.5 + ((index * 37) % 50) / 100,
        sources: ['wisteria'],
        readings: {},
      };
    }),
  );
  const found = withStableIds({ entities: labelled.map(({ entity }) => entity), links: links.slice(0, LINKS) });
  const suggestions: Entry = {
    id: 'run',
    at: 1,
    by: '',
    kind: 'suggestions',
    pack: 'corpus labels',
    complete: true,
    found,
  };
  const document: Document = { text, admission: null, discharge: null, entities: [], links: [] };
  console.log(
    `A note of ${text.length} characters, ${found.entities.length} spans and ${found.links.length} links, among ${NOTES} notes`,
  );
  return { id: 'large', name: 'Large', addedAt: 1, document, history: [suggestions] };
}

/** Runs in the page. Milliseconds on its own clock until `selector` has been painted. */
const UNTIL_PAINTED = `(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

async function timeKeys(page: Page, count: number): Promise<number[]> {
  await page.evaluate('window.keyTimes = []');
  for (const index of range(count)) {
    await page.keyboard.press(KEYS[index % KEYS.length]!);
    await page.waitForTimeout(KEY_GAP_MS);
  }
  return page.evaluate('window.keyTimes');
}

export function benchReview(): Promise<void> {
  const others = range(NOTES - 1).map((index): StoredNote => ({
    id: `n${index}`,
    name: `Note ${index}`,
    addedAt: index === 0 ? 0 : index + 1,
    document: documentOfNote(corpus[index % corpus.length]!),
    history: [],
  }));
  const buffer = Buffer.from(writeProjectFile({ settings: DEFAULT_SETTINGS, notes: [...others, largeNote()] }));
  return withPage(async (page) => {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open files…' }).click();
    await (await choosing).setFiles({ name: 'bench.chartline', mimeType: 'application/zip', buffer });
    await page.getByRole('button', { name: 'Annotate' }).click();
    await page.locator('[data-saving=saved]').waitFor();
    const [projectTimes, noteTimes]: [number[], number[]] = [[], []];
    while (noteTimes.length < OPENINGS) {
      await page.getByTitle('Note 0', { exact: true }).click();
      await page.locator('.note-name', { hasText: 'Note 0' }).waitFor();
      await page.reload({ waitUntil: 'commit' });
      projectTimes.push(await page.evaluate<number>(`(${UNTIL_PAINTED})('.app:has(.notes-rows li) .queue li')`));
      await page.locator('.nearby svg').waitFor();
      noteTimes.push(
        await page.evaluate<number>(`(async () => {
          const started = performance.now();
          document.querySelector('.notes-rows [title=Large]').click();
          return (await (${UNTIL_PAINTED})('.app:has([title=Large][aria-current]) .queue li[aria-current]')) - started;
        })()`),
      );
    }
    console.log(
      `The project opens in ${median(projectTimes)!.toFixed(0)} ms, and the note in ${median(noteTimes)!.toFixed(0)} ms`,
    );

    // From the key's own time stamp, which takes in any wait for the page, until after the next frame.
    await page.evaluate(`addEventListener('keydown', ({ key, timeStamp }) => {
      if (key !== 'Control') requestAnimationFrame(() => setTimeout(() => window.keyTimes.push(performance.now() - timeStamp)));
    })`);
    const report = async (when: string) => {
      const times = await timeKeys(page, KEYS_MEASURED);
      await page.requestGC();
      const { usedSize } = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage');
      const progress = await page.getByTestId('progress').innerText();
      console.log(
        `Key to paint ${when}: median ${median(times)!.toFixed(0)} ms, 95th percentile ${quantile(times, 0.95)!.toFixed(0)} ms; heap ${(usedSize / 2 ** 20).toFixed(0)} MB; ${progress}`,
      );
    };
    await report('at first');
    await timeKeys(page, Math.ceil((EDITS * KEYS.length) / EDITS_IN_KEYS) - KEYS_MEASURED);
    await report(`after ${EDITS} edits`);
  });
}

import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { documentOf } from '../../tests/support/documents';
import { sourcesOf } from '../../tests/support/files';
import { changeEntity } from '../document/edits';
import type { Entry } from '../document/history';
import { zip } from '../formats/zip';
import { Database } from './database';
import { Project, type ProjectState, withEntries } from './project';
import { readProjectFile, writeProjectFile } from './project-file';
import { labelsOf, type StoredNote } from './stored-note';

const document = documentOf('fever, CT', { events: { fever: 'PROBLEM', CT: 'TEST' } });
const note: StoredNote = { id: 'n', name: 'A note', addedAt: 1, document, history: [] };
const comment = (entity: number, at: number): Entry => ({
  id: `e${at}`,
  at,
  by: '',
  kind: 'step',
  name: 'Flagged',
  edits: [changeEntity(document.entities[entity]!, { comment: `c${at}` })],
});
const commentsOf = (stored?: StoredNote) =>
  labelsOf(stored!, { blind: false }).entities.map((entity) => entity.comment);
const read = (bytes: Uint8Array) => readProjectFile(sourcesOf({ 'a.chartline': bytes })[0]!);

async function openTab(database: Database | null = new Database()) {
  const states: ProjectState[] = [];
  const project = new Project(database, (state) => states.push(state));
  await project.refresh();
  const append = (entry: Entry) => project.append(withEntries(note, [entry]), [entry]);
  return {
    project,
    append,
    now: () => states.at(-1)!,
    settled: () => vi.waitUntil(() => states.at(-1)!.saving.state !== 'saving'),
  };
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

it('says "saved" only once another tab can read it', async () => {
  const tab = await openTab();
  tab.project.add([note]);
  tab.append(comment(0, 1));
  expect(tab.now().saving.state).toBe('saving');
  await tab.settled();
  expect(commentsOf(await (await openTab()).project.note('n'))).toEqual(['c1', undefined]);
});

it('keeps the edits of two tabs that know nothing of each other', async () => {
  const first = await openTab();
  first.project.add([note]);
  await first.settled();
  const second = await openTab();
  first.append(comment(0, 1));
  second.append(comment(1, 2));
  await Promise.all([first.settled(), second.settled()]);
  expect(commentsOf(await first.project.note('n'))).toEqual(['c1', 'c2']);
});

it('holds on to work while the storage is full, backs it up, and stores it later', async () => {
  const tab = await openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  tab.project.add([note]);
  tab.append(comment(0, 1));
  await tab.settled();
  expect(tab.now().saving).toEqual({ state: 'failed', reason: 'The browser’s storage is full.' });
  expect(commentsOf((await read(writeProjectFile(await tab.project.contents()))).notes[0])).toEqual(['c1', undefined]);
  put.mockRestore();
  tab.append(comment(1, 2));
  await vi.waitUntil(() => tab.now().saving.state === 'saved');
  expect(commentsOf(await (await openTab()).project.note('n'))).toEqual(['c1', 'c2']);
});

it('stores nothing in private, and nothing is left after an erasure', async () => {
  const hidden = await openTab(null);
  hidden.project.add([note]);
  expect(await hidden.project.note('n')).toEqual(note);
  expect(await indexedDB.databases()).toEqual([]);
  const tab = await openTab();
  tab.project.add([{ ...note, history: [comment(0, 1)] }]);
  tab.project.configure({ annotator: 'A' });
  await tab.project.remove();
  const later = await openTab();
  expect([later.now().summaries, later.now().settings.annotator, await later.project.note('n')]).toEqual([
    [],
    '',
    undefined,
  ]);
});

it('restores a backup without losing later work, and keeps both where they have parted', async () => {
  const tab = await openTab();
  const restore = (...history: Entry[]) =>
    tab.project.restore({ settings: tab.now().settings, notes: [{ ...note, history }] });
  await restore(comment(0, 1));
  await restore();
  await restore(comment(0, 1), comment(1, 2));
  expect(commentsOf(await tab.project.note('n'))).toEqual(['c1', 'c2']);
  await restore(comment(1, 3));
  expect((await tab.project.contents()).notes.map(commentsOf)).toEqual([
    ['c1', 'c2'],
    [undefined, 'c3'],
  ]);
});

it('names a newer format and a damaged part', async () => {
  const file = (index: object) => zip([{ path: 'project.json', content: JSON.stringify(index) }]);
  await expect(read(file({ chartlineProject: 2 }))).rejects.toThrow('project format 2');
  await expect(
    read(file({ chartlineProject: 1, settings: (await openTab()).now().settings, notes: ['notes/1.json'] })),
  ).rejects.toThrow('notes/1.json: It is missing.');
  await expect(read(new Uint8Array(40))).rejects.toThrow('The zip is damaged');
});

const FIXTURE_LABELS = ['Fever', 'PROBLEM', 'accepted'];

it('opens a project file of format 1 whole', async () => {
  const { settings, notes } = await read(readFileSync('tests/fixtures/project-v1.chartline'));
  expect(notes).toEqual(JSON.parse(readFileSync('tests/fixtures/project-v1.notes.json', 'utf8')));
  const {
    text,
    entities: [first],
  } = labelsOf(notes[0]!, settings);
  expect([text.slice(first!.start, first!.end), first!.type, first!.review]).toEqual(FIXTURE_LABELS);
});

it('opens browser storage of format 1 whole', async () => {
  const stores: Record<string, { keyPath: string | null; records: [IDBValidKey, unknown][] }> = JSON.parse(
    readFileSync('tests/fixtures/storage-v1.json', 'utf8'),
  );
  const request = indexedDB.open('chartline', 1);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, records }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  const { settings, notes } = await (await openTab()).project.contents();
  expect(settings.annotator).toBe('A');
  expect(notes).toEqual(JSON.parse(readFileSync('tests/fixtures/project-v1.notes.json', 'utf8')));
});

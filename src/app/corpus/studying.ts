/** Runs one or two model packs over the project. The results outlive the view, so that a pair can be opened from them. */
import { create } from 'zustand';
import { type Case, casesOf, spread } from '../../research/cases';
import type { ModelClient } from '../../worker/client';
import { labelsOf } from '../../storage/stored-note';
import { pickFiles } from '../project/picking';
import { models, openPack } from '../state/models';
import { project } from '../state/project';
import { tellError, useStore } from '../state/store';

export const FAITHFULNESS_BATCH = 30;

export interface Study {
  pack: string;
  cases: Case[];
}

interface Studying {
  /** The first is of the pack in use. All hold the same pairs, in the same order. */
  studies: Study[];
  second: { name: string; client: ModelClient } | null;
  progress: { name: string; done: number; total: number } | null;
  opened: { title: string; cases: Case[] } | null;
}

export const useStudying = create<Studying>(() => ({ studies: [], second: null, progress: null, opened: null }));

let running: AbortController | undefined;

/** Results hold the notes' text, so they go when a note does. */
useStore.subscribe(({ summaries, packVersion }, before) => {
  const ids = summaries === before.summaries ? null : new Set(summaries.map(({ id }) => id));
  if (packVersion !== before.packVersion || (ids && before.summaries.some(({ id }) => !ids.has(id)))) forget();
});

function forget(): void {
  stop();
  useStudying.setState({ studies: [], opened: null });
}

export function stop(): void {
  running?.abort();
  useStudying.setState({ progress: null });
}

function clients(): ModelClient[] {
  const { second } = useStudying.getState();
  return second ? [models, second.client] : [models];
}

/** `work` returns the studies as they stand after one item. */
async function inTurn<T>(name: string, items: readonly T[], work: (item: T) => Promise<Study[]>): Promise<void> {
  running?.abort();
  const { signal } = (running = new AbortController());
  try {
    for (const [done, item] of items.entries()) {
      useStudying.setState({ progress: { name, done, total: items.length } });
      const studies = await work(item);
      if (signal.aborted) return;
      useStudying.setState({ studies });
    }
  } catch (error) {
    if (!signal.aborted) tellError(error);
  }
  if (!signal.aborted) stop();
}

export function studyProject(): Promise<void> {
  forget();
  const { summaries, settings } = useStore.getState();
  return inTurn('Reading notes', summaries, async ({ id, name }) => {
    const note = await project().note(id);
    const found: Case[][] = [];
    for (const client of clients())
      found.push(note ? await casesOf({ id, name, document: labelsOf(note, settings) }, (text, pairs) => client.call((worker) => worker.study(text, pairs))) : []);
    const { studies, second } = useStudying.getState();
    const packs = [useStore.getState().backend?.pack ?? '', second?.name ?? ''];
    return found.map((cases, index) => ({ pack: packs[index]!, cases: [...(studies[index]?.cases ?? []), ...cases] }));
  });
}

/** Masking at the input runs the encoder again for each pair, so the chosen ones are tested a batch at a time. */
export function testSome(chosen: readonly Case[]): Promise<void> {
  const all = useStudying.getState().studies[0]!.cases;
  const indices = spread(chosen.filter(({ faithfulness }) => !faithfulness), FAITHFULNESS_BATCH).map((item) => all.indexOf(item));
  return inTurn('Masking words', indices, async (index) => {
    const tested: Study[] = [];
    for (const [side, { pack, cases }] of useStudying.getState().studies.entries()) {
      const item = cases[index]!;
      const faithfulness = await clients()[side]!.call((worker) => worker.faithfulness({ text: item.note.text, pair: item.pair }, 1));
      tested.push({ pack, cases: cases.with(index, { ...item, faithfulness }) });
    }
    return tested;
  });
}

export async function compareWithPack(): Promise<void> {
  const files = await pickFiles('folder');
  const opened = files.length > 0 && (await openPack(files).catch(tellError));
  if (!opened) return;
  dropSecondPack();
  useStudying.setState({ second: { name: opened.status.pack, client: opened.client } });
  await studyProject();
}

export function dropSecondPack(): void {
  stop();
  useStudying.getState().second?.client.close();
  useStudying.setState(({ studies }) => ({ second: null, studies: studies.slice(0, 1) }));
}

export function openCases(title: string, cases: Case[]): void {
  useStudying.setState({ opened: { title, cases } });
}

import type { Document } from '../document/types';
import { type ScoreOptions, scoreNotes } from '../scoring/i2b2-score';
import { annotatedNotes } from './annotated';
import { report, reportFailure } from './report';

async function byName(path: string): Promise<Map<string, Document>> {
  const notes = new Map<string, Document>();
  for await (const { id, document } of annotatedNotes([path])) {
    if (notes.has(id)) reportFailure(path, `Two notes are named ${id}. The first is scored.`);
    else notes.set(id, document);
  }
  return notes;
}

export async function score(goldPath: string, systemPath: string, options: ScoreOptions): Promise<void> {
  const [gold, system] = [await byName(goldPath), await byName(systemPath)];
  const isOnePair = gold.size === 1 && system.size === 1;
  if (!isOnePair && ![...gold.keys()].some((id) => system.has(id)))
    throw new Error('No system note has the name of a gold note.');
  const pairs = Array.from(gold, ([id, expected]) => {
    const found = isOnePair ? [...system.values()][0] : system.get(id);
    if (!found) report(id, 'The system has no such note, so all of it counts as missed.');
    else if (!sameWords(found.text, expected.text))
      throw new Error(`${id}: The two texts differ, so their offsets cannot be compared.`);
    return [expected, found ?? { ...expected, entities: [], links: [] }] as const;
  });
  for (const id of system.keys())
    if (!isOnePair && !gold.has(id)) report(id, 'Gold has no such note, so it is left out.');
  console.log(JSON.stringify(scoreNotes(pairs, options), null, 2));
}

/** An XML export has spaces for control characters. */
function sameWords(a: string, b: string): boolean {
  const plain = (text: string) => text.replace(/\p{Cc}/gu, ' ').trimEnd();
  return plain(a) === plain(b);
}

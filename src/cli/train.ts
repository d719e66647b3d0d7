import { basename, resolve } from 'node:path';
import Table from 'cli-table3';
import { randomLcg, shuffler, sum } from 'd3';
import { withoutSuggestions } from '../document/standing';
import type { Document, NamedDocument } from '../document/types';
import { Extractor } from '../extraction/extractor';
import type { LearnableScheme } from '../extraction/pack-labels';
import { openPackFolder } from '../runtime/node';
import { scoreNotes } from '../scoring/i2b2-score';
import { annotatedNotes } from './annotated';
import { trainPack } from './train-pack';

export interface TrainFlags {
  out: string;
  models: string;
  dev?: string[];
  base?: string;
  scheme: LearnableScheme;
  epochs: number;
  seed: number;
  work?: string;
}

const HELD_OUT_SHARE = 0.15;
/** Fewer would end within the learning rate's warm-up. */
const LEAST_STEPS = 100;
/** REBEL takes three chunks a step. */
const CHARACTERS_A_REBEL_STEP = 3 * 512;

async function decidedNotes(paths: string[]): Promise<NamedDocument[]> {
  const notes: NamedDocument[] = [];
  for await (const note of annotatedNotes(paths))
    if (withoutSuggestions(note.document).entities.length > 0) notes.push(note);
  if (process.exitCode) throw new Error('Nothing was trained, because not every file could be read.');
  if (notes.length === 0) throw new Error(`No note in ${paths.join(', ')} has a label that a person decided on.`);
  return notes;
}

export async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const { out, models, base, scheme, epochs, seed, work = `${resolve(out)}.work` } = flags;
  if (resolve(out) === resolve(models)) throw new Error('--out must not be the pack that training starts from.');
  const notes = shuffler(randomLcg(seed))(await decidedNotes(paths));
  const heldOut = flags.dev
    ? await decidedNotes(flags.dev)
    : notes.splice(0, Math.round(HELD_OUT_SHARE * notes.length));
  const characters = sum(notes, ({ document }) => document.text.length);
  const stepsFor = (perEpoch: number) => Math.max(LEAST_STEPS, Math.ceil(epochs * perEpoch));
  const steps = {
    wisteria: stepsFor(notes.length),
    ...(scheme === 'chartline' && { rebel: stepsFor(characters / CHARACTERS_A_REBEL_STEP / 2) }),
  };
  await trainPack(notes, { name: basename(resolve(out)), out, work, models, base, scheme, steps, seed });
  console.error(`Wrote the pack to ${out}. ${work} holds the notes and checkpoints: delete it when you are done.`);
  if (heldOut.length === 0) return console.error('There are too few notes to hold some out. Name others with --dev.');
  const [before, after] = [await figuresOf(models, heldOut), await figuresOf(out, heldOut)];
  const table = new Table({
    head: [`${heldOut.length} held-out notes`, 'Before', 'After'],
    style: { head: [], border: [], compact: true },
  });
  table.push(
    ...Object.keys(after).map((name) => [name, ...[before, after].map((side) => side[name]?.toFixed(3) ?? '–')]),
  );
  console.log(table.toString());
}

async function figuresOf(
  folder: string,
  notes: readonly NamedDocument[],
): Promise<Record<string, number | null | undefined>> {
  const extractor = new Extractor(await openPackFolder(folder));
  const pairs: [Document, Document][] = [];
  for (const { document } of notes) {
    const { text, admission, discharge } = document;
    const gold = document.done ? document : withoutSuggestions(document);
    pairs.push([gold, await extractor.extract({ text, admission, discharge })]);
  }
  const { events, times, links } = scoreNotes(pairs);
  return {
    'Events, F1': events.f1,
    'Events, exact F1': scoreNotes(pairs, { match: 'exact', links: 'oo' }).events.f1,
    'Event types right': events.attributes.type?.ofMatched,
    'Times, F1': times.f1,
    'Links, F1 with closure': links.f1,
  };
}

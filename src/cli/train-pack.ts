/** From annotated notes to a model pack. */
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Engine } from '../document/labels';
import type { NamedDocument } from '../document/types';
import type { LearnableScheme } from '../extraction/pack-labels';
import { documentLine } from '../formats/jsonl/write';
import { Interpretation } from '../reasoning/interpretation';
import { readManifest } from '../runtime/manifest';
import { runTraining } from './python';

export interface PackPlan {
  name: string;
  out: string;
  /** Holds the notes, examples and checkpoints. */
  work: string;
  /** The pack that is fine-tuned, and that supplies whatever is not trained. */
  models: string;
  /** A pretrained encoder to start the tagger and WISTERIA from, in place of the pack's. */
  base?: string;
  scheme: LearnableScheme;
  /** Only the engines listed are trained. */
  steps: Partial<Record<Engine, number>>;
  seed: number;
  /** More flags for the tagger and WISTERIA's run. */
  flags?: Parameters<typeof runTraining>[1];
}

/** Fine-tuning should move the weights less than the first training did. */
const FINE_TUNING_RATE = 0.4;

export async function trainPack(notes: readonly NamedDocument[], plan: PackPlan): Promise<void> {
  const { name, out, models, base, scheme, steps, seed, flags } = plan;
  const manifestFile = await readFile(join(models, 'manifest.json'));
  const start = readManifest(manifestFile);
  const lines = notes.map(({ id, document }) => `${documentLine(id, new Interpretation(document))}\n`).join('');
  // A run is resumed only if nothing that it learns from has changed.
  const key = createHash('sha256')
    .update(lines)
    .update(base ?? manifestFile)
    .update(JSON.stringify([scheme, steps, seed, flags]));
  const runs = join(plan.work, key.digest('hex').slice(0, 12));
  const [source, about] = [join(runs, 'notes.jsonl'), join(runs, 'about.json')];
  await mkdir(runs, { recursive: true });
  await writeFile(source, lines);
  for (const [engine, count] of Object.entries(steps) as [Engine, number][]) {
    const own = engine === 'wisteria' ? { scheme, ...flags } : {};
    const origin =
      engine === 'wisteria' && base
        ? { base }
        : { base: start.models[engine].base, from: models, 'rate-scale': FINE_TUNING_RATE };
    runTraining(['train', engine, source], { runs, steps: count, seed, ...origin, ...own });
  }
  const description = {
    name,
    trainingData: [{ name: `${notes.length} annotated notes` }, { name: `Those of the pack "${start.name}"` }],
    readsPositions: !base && scheme === 'chartline' && start.readsPositions,
  };
  await writeFile(about, JSON.stringify(description));
  runTraining(['export'], { runs, about, out, from: models });
}

/** npm run bench:wisteria -- FOLDER --work DIR: trains and scores on WISTERIA's four benchmarks. It resumes. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { greatest } from 'd3';
import { trainPack } from '../../src/cli/train-pack';
import type { NamedDocument } from '../../src/document/types';
import { documentLine } from '../../src/formats/jsonl/write';
import { Interpretation } from '../../src/reasoning/interpretation';
import { type Case, casesOf } from '../../src/research/cases';
import { ASPECTS, sharesOf } from '../../src/research/distributions';
import { Examiner } from '../../src/research/examiner';
import { studyNote } from '../../src/research/study';
import { openPackFolder, SHIPPED_MODELS } from '../../src/runtime/node';
import { answersOf, majorityAnswers, usual, withoutVague } from './scores';
import { markedPairs, readBenchmark, SET_NAMES, type SetName } from './sets';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    work: { type: 'string' },
    base: { type: 'string', default: 'sentence-transformers/all-MiniLM-L6-v2' },
    only: { type: 'string', default: '' },
    longer: { type: 'string', default: '1' },
  },
});
const [folder, work] = [positionals[0], values.work];
if (!folder || !work) throw new Error('Name the folder of the TimeML corpora, and one for the packs with --work.');

interface Run {
  set: SetName;
  seed: number;
  steps: number;
  variant?: 'no top-K' | 'markers';
}

const KS = [2, 4, 8, 16, 32];
const PAIRS_A_MARKED_STEP = 8;
const STEPS: Record<SetName, number> = { 'TimeBank-Dense': 260, MATRES: 900, TDDMan: 220, TDDAuto: 300 };
const dense = { set: 'TimeBank-Dense', seed: 1, steps: STEPS['TimeBank-Dense'] } as const;
const RUNS: Run[] = [
  ...SET_NAMES.map((set) => ({ set, seed: 1, steps: STEPS[set] })),
  { ...dense, seed: 2 },
  { ...dense, seed: 3 },
  { ...dense, variant: 'no top-K' },
  { ...dense, variant: 'markers', steps: 504 },
];
const rounded = (value: number) => Number(value.toFixed(3));

async function keptWords(examiner: Examiner, notes: readonly NamedDocument[]) {
  const cases: Case[] = [];
  for (const { id, document } of notes)
    cases.push(...(await casesOf({ id, name: id, document }, (text, pairs) => studyNote(examiner, text, pairs))));
  const shares = (aspect: 'pos' | 'dependency', query: 'e1' | 'pair') =>
    sharesOf(cases, query, ASPECTS[aspect], true)
      .slice(0, 14)
      .map(({ value, top, base }) => `${value} ${rounded(top)} (${rounded(base)})`)
      .join(', ');
  return { e1Pos: shares('pos', 'e1'), pairPos: shares('pos', 'pair'), pairDependency: shares('dependency', 'pair') };
}

async function measure({ set, seed, steps, variant }: Run, name: string, out: string) {
  const { scheme, ...splits } = await readBenchmark(folder!, set);
  const isMarked = variant === 'markers';
  const [train, test] = [splits.train, splits.test].map((notes) => (isMarked ? markedPairs(notes) : notes)) as [
    NamedDocument[],
    NamedDocument[],
  ];
  const flags = { 'without-top-k': variant === 'no top-K', 'examples-per-step': isMarked ? PAIRS_A_MARKED_STEP : 1 };
  const plan = { name, out, work: join(work!, 'runs'), models: SHIPPED_MODELS, base: values.base, scheme, seed, flags };
  await trainPack(train, { ...plan, steps: { wisteria: Math.round(steps * Number(values.longer)) } });
  writeFileSync(
    join(work!, `${set} test.jsonl`),
    splits.test.map(({ id, document }) => `${documentLine(id, new Interpretation(document))}\n`).join(''),
  );

  const pack = await openPackFolder(out);
  const examiner = new Examiner(pack);
  const onDev: [k: number, score: number][] = [];
  for (const k of variant ? [] : KS) onDev.push([k, rounded(withoutVague(await answersOf(examiner, splits.dev, k)))]);
  const k = (pack.manifest.k = greatest(onDev, ([, score]) => score)?.[0] ?? pack.manifest.k);
  const manifest = join(out, 'manifest.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), k }, null, 2));
  await pack.model('wisteria');
  const started = process.cpuUsage();
  const answers = await answersOf(examiner, test, k);
  const milliseconds = process.cpuUsage(started).user / 1000;
  const majority = majorityAnswers(splits.train, answers);
  return {
    name,
    onDev,
    k,
    pairs: answers.length,
    withoutVague: rounded(withoutVague(answers)),
    usual: rounded(usual(answers, set)),
    majority: { withoutVague: rounded(withoutVague(majority)), usual: rounded(usual(majority, set)) },
    processorMsAPair: rounded(milliseconds / answers.length),
    keptWords: seed === 1 && !variant && !set.startsWith('TDD') ? await keptWords(examiner, test) : undefined,
  };
}

mkdirSync(work, { recursive: true });
for (const run of RUNS) {
  const name = [run.set, `seed ${run.seed}`, run.variant, values.base.replace(/.*\//, ''), `length ${values.longer}`]
    .filter(Boolean)
    .join(', ');
  if (!new RegExp(values.only).test(name)) continue;
  const result = join(work, `${name}.json`);
  if (!existsSync(result)) writeFileSync(result, JSON.stringify(await measure(run, name, join(work, name))));
  console.log(readFileSync(result, 'utf8'));
}

import { appendFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pMapIterable } from 'p-map';
import Tinypool from 'tinypool';
import type { NamedNote } from '../formats/jsonl/note-line';
import { fromRoot } from '../runtime/node';
import readToLine, { type Job } from './extract-job';
import { type ExtractFlags, notesIn } from './inputs';
import { Progress } from './progress';
import { print } from './report';
import { withoutFinished } from './resume';

interface Flags extends ExtractFlags {
  jobs?: number;
  out?: string;
  resume?: boolean;
}

/** Each job holds its own copy of the models. */
const MOST_JOBS_UNASKED = 8;
/** Notes read ahead, so that a long one does not leave the other jobs idle. */
const AHEAD_PER_JOB = 4;

export async function extract(files: string[], flags: Flags): Promise<void> {
  const { out, resume, models, engine, beams } = flags;
  if (resume && !out) throw new Error('--resume needs --out, the file that the earlier run wrote.');
  if (out && files.some((file) => resolve(file) === resolve(out)))
    throw new Error('--out must not be one of the input files.');
  if (out && !resume) writeFileSync(out, '');
  const isOneNote = files.length === 1 && /\.txt$/i.test(files[0]!);
  const jobs = flags.jobs ?? (isOneNote ? 1 : Math.min(MOST_JOBS_UNASKED, availableParallelism()));
  const pool =
    jobs > 1
      ? new Tinypool({
          filename: fromRoot('dist/cli/extract-job.js'),
          minThreads: 1,
          maxThreads: jobs,
          idleTimeout: 60_000,
        })
      : null;
  const lineOf = (note: NamedNote): Promise<string> => {
    const job: Job = { note, models, engine, beams, threads: flags.jobs === undefined && !pool ? undefined : 1 };
    return pool ? pool.run(job) : readToLine(job);
  };
  const notes = notesIn(files, flags);
  const progress = new Progress();
  try {
    const ahead = { concurrency: jobs, backpressure: AHEAD_PER_JOB * jobs };
    for await (const line of pMapIterable(resume ? withoutFinished(notes, out!) : notes, lineOf, ahead)) {
      if (out) appendFileSync(out, line);
      else await print(line);
      progress.count();
    }
  } finally {
    progress.end();
    await pool?.destroy();
  }
}

/** The Python side of training, in an environment of its own. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../runtime/node';

const TRAINING = fromRoot('training');
const ON_WINDOWS = process.platform === 'win32';

/** Its output goes to standard error, which leaves standard output to the results. */
function run(program: string, args: string[]): void {
  const { status, error } = spawnSync(program, args, {
    stdio: ['ignore', 2, 2],
    env: {
      ...process.env,
      PYTHONPATH: TRAINING,
      TRANSFORMERS_VERBOSITY: 'error',
      HF_HUB_DISABLE_PROGRESS_BARS: '1',
      HF_HUB_DISABLE_TELEMETRY: '1',
    },
  });
  if (error) throw new Error(`${program} could not be started. Training needs Python 3.11 or later.`, { cause: error });
  if (status !== 0) throw new Error(`${program} failed, as it says above. The same command resumes the work.`);
}

/** Installs the requirements on first use, and again when they change. */
function environment(): string {
  const folder = join(homedir(), '.cache', 'chartline', 'python');
  const python = join(folder, ON_WINDOWS ? 'Scripts/python.exe' : 'bin/python');
  const [wanted, installed] = [TRAINING, folder].map((place) => join(place, 'requirements.txt')) as [string, string];
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(wanted))) {
    console.error(`Installing PyTorch and the other requirements in ${folder}. They take several gigabytes.`);
    run(ON_WINDOWS ? 'python' : 'python3', ['-m', 'venv', folder]);
    run(python, ['-m', 'pip', 'install', '--quiet', '--requirement', wanted]);
    writeFileSync(installed, readFileSync(wanted));
  }
  return python;
}

/** Runs a command of `chartline_training`. A flag whose value is undefined or false is left out. */
export function runTraining(words: string[], flags: Record<string, string | number | boolean | undefined>): void {
  const written = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : value === true ? `--${name}` : `--${name}=${value}`,
  );
  run(process.env.CHARTLINE_PYTHON ?? environment(), ['-m', 'chartline_training', ...words, ...written]);
}

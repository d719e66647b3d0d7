import { spawnSync } from 'node:child_process';

/** Runs the built command. */
export function chartline(args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/chartline.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export function jsonLines(notes: object[]): string {
  return notes.map((note) => `${JSON.stringify(note)}\n`).join('');
}

export function parseLines(output: string) {
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'chartline-'));
const installed = join(folder, 'node_modules', 'chartline');
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

/** The files that npm would pack, beside the declared dependencies and no others. It needs no registry. */
beforeAll(() => {
  const { files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const entry of ['package.json', ...files.map((pattern: string) => pattern.replace(/\/\*.*/, ''))])
    cpSync(entry, join(installed, entry), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

it('the API extracts, reasons and converts', () => {
  const program = `import { extract, readNotes, reason, writeNotes } from 'chartline';
    const note = await extract('Fever on 3/5/2019.', { engine: 'wisteria' });
    const entities = ['a', 'b', 'c'].map((id, index) => ({ id, type: 'PROBLEM', start: 2 * index, end: 2 * index + 1 }));
    const chain = { text: 'a b c', entities, links: ['ab', 'bc'].map(([from, to]) => ({ id: from + to, from, to, type: 'BEFORE' })) };
    const { notes } = await readNotes(writeNotes([chain], 'brat').files);
    console.log(JSON.stringify([note.entities[0].placement.calendar.start[0], reason(chain).relation('c', 'a').type, notes[0].links.length]));`;
  writeFileSync(join(folder, 'use.mjs'), program);
  expect(JSON.parse(node('use.mjs'))).toEqual(['2019-03-05', 'AFTER', 2]);
});

it('serve gives the build and nothing above it, and names a port that is taken', async () => {
  const command = join(installed, 'bin/chartline.js');
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { cwd: folder });
  try {
    const address = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
    expect(address.hostname).toBe('127.0.0.1');
    const statuses = ['', 'models/manifest.json', '..%2f..%2fpackage.json', '..%2fcli/main.js'].map(
      async (path) => (await fetch(address + path)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404, 404]);
    expect(() => node(command, 'serve', '--port', address.port)).toThrow(`Port ${address.port} is taken`);
  } finally {
    server.kill();
  }
});

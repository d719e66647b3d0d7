/** WISTERIA's four benchmarks: TimeML documents, with each set's own pairs in place of their links. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { group, tsvParseRows } from 'd3';
import { annotatedNotes } from '../../src/cli/annotated';
import type { Document, Link, NamedDocument } from '../../src/document/types';
import type { LearnableScheme } from '../../src/extraction/pack-labels';

export const SET_NAMES = ['TimeBank-Dense', 'MATRES', 'TDDMan', 'TDDAuto'] as const;
export type SetName = (typeof SET_NAMES)[number];
export type Benchmark = Record<'train' | 'dev' | 'test', NamedDocument[]> & { scheme: LearnableScheme };

type Row = [note: string, from: string, to: string, label: string];

const LABELS: Record<string, string> = {
  b: 'BEFORE',
  a: 'AFTER',
  s: 'SIMULTANEOUS',
  i: 'INCLUDES',
  ii: 'IS_INCLUDED',
  v: 'VAGUE',
};
/** MATRES has no dev split, so every so many of its training documents are one. */
const MATRES_DEV_EVERY = 12;

export async function readBenchmark(folder: string, name: SetName): Promise<Benchmark> {
  const rowsOf = (file: string) =>
    tsvParseRows(readFileSync(join(folder, file), 'utf8')).filter((row) => row.length > 1);
  const scheme = name === 'MATRES' ? 'matres' : 'timebank-dense';
  const notesOf = (rows: string[][]) => withPairs(folder, rows as Row[], scheme);
  if (name === 'MATRES') {
    const instances = (...files: string[]) =>
      notesOf(
        files
          .flatMap((file) => rowsOf(`MATRES/${file}.txt`))
          .map(([note, , , from, to, label]) => [note!, `ei${from}`, `ei${to}`, label!]),
      );
    const all = await instances('timebank', 'aquaint');
    const isDev = (_: unknown, index: number) => index % MATRES_DEV_EVERY === 0;
    return {
      scheme,
      train: all.filter((note, index) => !isDev(note, index)),
      dev: all.filter(isDev),
      test: await instances('platinum'),
    };
  }
  const splits = new Map(rowsOf('TimebankDense.split.tsv') as [string, string][]);
  const split = (part: string) =>
    notesOf(
      name === 'TimeBank-Dense'
        ? rowsOf('TimebankDense.full.txt').filter(
            ([note, from, to]) => splits.get(note!) === part.toLowerCase() && from![0] === 'e' && to![0] === 'e',
          )
        : rowsOf(`TDDiscourse/${name}${part}.tsv`),
    );
  return { scheme, train: await split('Train'), dev: await split('Dev'), test: await split('Test') };
}

/** A pair whose ids are not in its document is left out. */
async function withPairs(folder: string, rows: Row[], scheme: LearnableScheme): Promise<NamedDocument[]> {
  const byNote = group(rows, ([note]) => note);
  const files = ['TimeBank', 'AQUAINT', 'Platinum'].flatMap((part) =>
    readdirSync(join(folder, part))
      .filter((file) => byNote.has(file.replace(/\.tml$/, '')))
      .map((file) => join(folder, part, file)),
  );
  const notes: NamedDocument[] = [];
  for await (const { id, document } of annotatedNotes(files)) {
    const instances = (document.kept ?? []).filter(({ type }) => type === 'MAKEINSTANCE');
    const ids = new Map([
      ...document.entities.map(({ id }) => [id, id] as const),
      ...instances.map(({ id, from }) => [id, from!] as const),
    ]);
    const resolve = (named: string) => ids.get(ids.get(named) ?? '');
    const links = byNote.get(id)!.flatMap(([, first, second, label], index): Link[] => {
      const [from, to, type] = [resolve(first), resolve(second), LABELS[label] ?? label];
      return from && to
        ? [{ id: `L${index}`, from, to, type, scheme, confidence: 1, sources: [], readings: {}, review: 'imported' }]
        : [];
    });
    notes.push({ id, document: { ...document, scheme, links, kept: undefined } });
  }
  return notes;
}

const MARGIN_WORDS = 10;

/** The paper's way: each pair is a text of its own, with markers round its two entities. */
export function markedPairs(notes: readonly NamedDocument[]): NamedDocument[] {
  return notes.flatMap(({ id, document }) =>
    document.links.map((link) => {
      const [early, late] = document.entities.filter((entity) => entity.id === link.from || entity.id === link.to);
      const words = (start: number, end?: number) => document.text.slice(start, end).split(/\s+/).filter(Boolean);
      const before = `${words(0, early!.start).slice(-MARGIN_WORDS).join(' ')} @ `;
      const [first, second] = [early!, late!].map(({ start, end }) => document.text.slice(start, end)) as [
        string,
        string,
      ];
      const middle = ` @ ${words(early!.end, late!.start).join(' ')} # `;
      const text = `${before}${first}${middle}${second} # ${words(late!.end).slice(0, MARGIN_WORDS).join(' ')}`;
      const at = before.length + first.length + middle.length;
      const entities = [
        { ...early!, start: before.length, end: before.length + first.length },
        { ...late!, start: at, end: at + second.length },
      ];
      return { id: `${id} ${link.id}`, document: { ...document, text, entities, links: [link] } satisfies Document };
    }),
  );
}

/** What kinds of word the queries keep, against what their windows hold. */
import type { Case } from './cases';
import type { Query } from './evidence';
import { distanceFrom } from './examiner';
import type { StudiedWord } from './study';

export const ASPECTS = {
  pos: ({ pos }: StudiedWord) => [pos],
  dependency: ({ dep }: StudiedWord) => [dep],
  morphology: ({ features }: StudiedWord) => Object.entries(features).map(([name, value]) => `${name}=${value}`),
};

export interface Share {
  value: string;
  /** Means over pairs: of the share of top-K words that have the value, and of the share of window words. */
  top: number;
  base: number;
  /** 95%, with pairs as the units. */
  interval: [number, number];
  /** The pairs that kept such a word. */
  cases: Case[];
}

export const Z_95 = 1.96;

export function sharesOf(
  cases: readonly Case[],
  query: Query,
  valuesOf: (word: StudiedWord) => string[],
  withEntities: boolean,
): Share[] {
  const totals = new Map<string, { top: number; squares: number; base: number; cases: Case[] }>();
  const values = new Map<StudiedWord[], string[][]>();
  let count = 0;
  for (const item of cases) {
    if (!values.has(item.words)) values.set(item.words, item.words.map(valuesOf));
    const [top, base] = [item.topK[query], [...item.window]].map((all) => {
      const words = all.filter((word) => withEntities || distanceFrom(item.spans, word) > 0);
      const shares = new Map<string, number>();
      for (const value of words.flatMap((word) => values.get(item.words)![word]!))
        shares.set(value, (shares.get(value) ?? 0) + 1 / words.length);
      return words.length > 0 ? shares : null;
    });
    if (!top || !base) continue;
    count++;
    for (const [value, inWindow] of base) {
      if (!totals.has(value)) totals.set(value, { top: 0, squares: 0, base: 0, cases: [] });
      const [total, kept] = [totals.get(value)!, top.get(value) ?? 0];
      total.base += inWindow;
      total.top += kept;
      total.squares += kept ** 2;
      if (kept > 0) total.cases.push(item);
    }
  }
  return Array.from(totals, ([value, total]): Share => {
    const top = total.top / count;
    const margin = count < 2 ? 1 : Z_95 * Math.sqrt(Math.max(0, total.squares / count - top ** 2) / (count - 1));
    return {
      value,
      top,
      base: total.base / count,
      interval: [Math.max(0, top - margin), Math.min(1, top + margin)],
      cases: total.cases,
    };
  }).sort((a, b) => b.top - a.top);
}

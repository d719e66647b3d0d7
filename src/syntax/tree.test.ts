import { cross, max, range, sum } from 'd3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestTree, pathBetween } from './tree';

function isProjectiveTree(heads: number[]): boolean {
  const reachesRoot = (word: number) => range(heads.length).reduce((at) => (at < 0 ? at : heads[at]!), word) < 0;
  const arcs = heads.map((head, word) => [Math.min(head, word), Math.max(head, word)] as const);
  const crossing = cross(arcs, arcs).some(([a, b]) => a[0] < b[0] && b[0] < a[1] && a[1] < b[1]);
  return heads.filter((head) => head < 0).length === 1 && range(heads.length).every(reachesRoot) && !crossing;
}

it('finds the tree that a search of all trees finds', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 20, maxLength: 20 }),
      (count, scores) => {
        const score = (word: number, head: number) => scores[word * 5 + head + 1]!;
        const total = (heads: number[]) => sum(heads, (head, word) => score(word, head));
        const all = range((count + 1) ** count).map((code) =>
          range(count).map((word) => (Math.floor(code / (count + 1) ** word) % (count + 1)) - 1),
        );
        const found = bestTree(count, score);
        expect(isProjectiveTree(found)).toBe(true);
        expect(total(found)).toBe(max(all.filter(isProjectiveTree), total));
      },
    ),
  );
});

it('goes up to the common head and down, within one tree', () => {
  expect(pathBetween([1, 2, -1, 2, -1], 0, 3)).toEqual([0, 1, 2, 3]);
  expect(pathBetween([1, 2, -1, 2, -1], 0, 4)).toEqual([]);
});

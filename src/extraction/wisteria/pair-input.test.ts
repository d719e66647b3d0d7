import fc from 'fast-check';
import { expect, it } from 'vitest';
import { segment } from '../../text/segment';
import { pairInput, RUN_WORDS, windowWords } from './pair-input';

it('gives a full window of distinct words that holds both entities, however far apart', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500 }), fc.nat(), fc.nat(), (count, a, b) => {
      const [e1, e2] = [a % count, b % count].map((first) => ({ first, last: first }));
      const window = windowWords(pairInput(segment('word '.repeat(count)), e1!, e2!), count);
      expect(window).toEqual(expect.arrayContaining([e1!.first, e2!.first]));
      expect(window).toEqual([...new Set(window)].sort((x, y) => x - y));
      expect(window).toHaveLength(Math.min(count, 2 * RUN_WORDS));
    }),
  );
});

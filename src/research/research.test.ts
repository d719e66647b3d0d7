import { randomLcg, range } from 'd3';
import { expect, it } from 'vitest';
import type { Case } from './cases';
import { ASPECTS, sharesOf } from './distributions';
import { distanceFrom } from './examiner';
import { drawAlike } from './faithfulness';
import { cueOf } from './lemmas';
import { calibration, confusion, kSweep } from './summaries';
import { passageOf, withPassage } from './what-if';

const words = ['NOUN', 'ADP', 'NOUN', 'VERB', 'NOUN', 'NOUN'].map((pos) => ({
  text: pos,
  pos,
  features: {},
  head: -1,
  dep: 'dep',
}));
const spans = [
  { first: 0, last: 0 },
  { first: 2, last: 2 },
] as const;
const caseOf = (kept: number[], gold: string, confidence: number) =>
  ({
    words,
    spans,
    window: Uint32Array.from(range(6)),
    topK: { pair: kept },
    gold,
    predicted: 'BEFORE',
    probabilities: { BEFORE: confidence, AFTER: 0, OVERLAP: 0, VAGUE: 0 },
    answers: ['AFTER', ...Array(6).fill('BEFORE')],
  }) as unknown as Case;
const cases = [caseOf([0, 1], 'BEFORE', 0.95), caseOf([1, 3], 'AFTER', 0.95), caseOf([1, 4], 'BEFORE', 0.55)];

it('sets the kept words against the window, with and without the entities', () => {
  const share = (withEntities: boolean) =>
    sharesOf(cases, 'pair', ASPECTS.pos, withEntities).find(({ value }) => value === 'ADP')!;
  expect(share(true)).toMatchObject({ top: 0.5, base: expect.closeTo(1 / 6), interval: [0.5, 0.5], cases });
  expect(share(false)).toMatchObject({
    top: expect.closeTo(2 / 3),
    base: 0.25,
    interval: [expect.closeTo(2 / 3 - 1.96 / 6), expect.closeTo(2 / 3 + 1.96 / 6)],
  });
});

it('counts confusions, accuracy by K, and calibration', () => {
  expect(confusion(cases).map((row) => row[0]!.length)).toEqual([2, 1, 0, 0]);
  expect(kSweep(cases).slice(0, 2)).toMatchObject([
    { accuracy: expect.closeTo(1 / 3), changed: cases },
    { accuracy: expect.closeTo(2 / 3), changed: [] },
  ]);
  expect(calibration(cases).expectedError).toBeCloseTo(0.45);
});

it('draws other words, once each, at like distances', () => {
  const [apart, top] = [
    [
      { first: 40, last: 41 },
      { first: 70, last: 70 },
    ],
    [39, 38, 20, 90],
  ];
  const drawn = drawAlike(
    top,
    range(128).filter((word) => distanceFrom(apart, word) > 0 && !top.includes(word)),
    apart,
    randomLcg(1),
  );
  expect(new Set([...top, ...drawn]).size).toBe(8);
  drawn.forEach((word, index) =>
    expect(Math.abs(distanceFrom(apart, word) - distanceFrom(apart, top[index]!))).toBeLessThanOrEqual(2),
  );
});

it('follows both entities through an edit of their sentence', () => {
  const text = 'She fell. A CT was done before surgery. She went home.';
  const passage = passageOf(text, [
    { start: 31, end: 38 },
    { start: 12, end: 14 },
  ]);
  expect(passage.marked).toBe('A ⟪CT⟫ was done before ⟦surgery⟧.');
  const edited = withPassage(text, passage, passage.marked.replace('before', 'long after'));
  expect([edited.text, ...edited.pair.map(({ start, end }) => edited.text.slice(start, end))]).toEqual([
    text.replace('before', 'long after'),
    'surgery',
    'CT',
  ]);
  expect(() => withPassage(text, passage, 'no marks')).toThrow('Keep ⟦ ⟧');
});

it('counts a verb’s forms as one cue, but not an auxiliary’s', () => {
  expect(
    [
      ['Showed', 'VERB'],
      ['was', 'AUX'],
      [',', 'PUNCT'],
    ].flatMap(([text, pos]) => cueOf({ ...words[0]!, text: text!, pos: pos! })),
  ).toEqual(['show', 'was']);
});

import { expect, it } from 'vitest';
import { Matrix } from '../runtime/tensor';
import { segment } from '../text/segment';
import { TAGS } from './heads';
import { tagMentions } from './tagger';

const tagged = (text: string, ...words: Record<string, number>[]) =>
  tagMentions(
    new Matrix(Float32Array.from(words.flatMap((word) => TAGS.map((tag) => Math.log(word[tag] ?? 1e-9)))), TAGS.length),
    segment(text),
  );
const [BEGIN, INSIDE] = [
  { 'B-PROBLEM': 0.99, O: 0.01 },
  { 'I-PROBLEM': 0.99, 'B-PROBLEM': 0.01 },
];

it('parts adjoining entities and joins the words of one', () => {
  expect(tagged('head CT showed it', { 'B-TEST': 1 }, { 'I-TEST': 1 }, { 'B-EVIDENTIAL': 1 }, { O: 1 })).toMatchObject([
    { first: 0, last: 1, type: 'TEST' },
    { first: 2, last: 2, type: 'EVIDENTIAL' },
  ]);
});

it('keeps a span whole when two types share its probability', () => {
  expect(
    tagged('cardiac cath', { O: 0.4, 'B-TEST': 0.35, 'B-TREATMENT': 0.25 }, { 'I-TREATMENT': 0.7, 'I-TEST': 0.3 }),
  ).toMatchObject([{ first: 0, last: 1, type: 'TREATMENT' }]);
});

it('bridges a doubtful word within a phrase', () => {
  expect(tagged('shortness of breath', BEGIN, { O: 0.8, 'I-PROBLEM': 0.2 }, INSIDE)).toMatchObject([
    { first: 0, last: 2 },
  ]);
});

it('trims small words from the edges, but not from "hepatitis A"', () => {
  expect(tagged('the rash of', BEGIN, INSIDE, INSIDE)).toMatchObject([{ first: 1, last: 1 }]);
  expect(tagged('hepatitis A', BEGIN, INSIDE)).toMatchObject([{ first: 0, last: 1 }]);
});

it('keeps a closing bracket only if it opened within the span', () => {
  expect(tagged('(ESRD)', { O: 1 }, BEGIN, INSIDE)).toMatchObject([{ first: 1, last: 1 }]);
  expect(tagged('pain (mild)', BEGIN, INSIDE, INSIDE, INSIDE)).toMatchObject([{ first: 0, last: 3 }]);
});

it('does not join the lines of a list', () => {
  expect(tagged('gout\nasthma', BEGIN, INSIDE)).toHaveLength(2);
});

import { expect, it } from 'vitest';
import { Matrix } from '../runtime/tensor';
import { TAGS } from './heads';
import { tagMentions } from './tagger';

const tagged = (...words: Record<string, number>[]) =>
  tagMentions(
    new Matrix(Float32Array.from(words.flatMap((word) => TAGS.map((tag) => Math.log(word[tag] ?? 1e-9)))), TAGS.length),
  );

it('parts adjoining entities and joins the words of one', () => {
  expect(tagged({ 'B-TEST': 1 }, { 'I-TEST': 1 }, { 'B-EVIDENTIAL': 1 }, { O: 1 })).toMatchObject([
    { first: 0, last: 1, type: 'TEST' },
    { first: 2, last: 2, type: 'EVIDENTIAL' },
  ]);
});

it('keeps a span whole when two types share its probability', () => {
  expect(tagged({ O: 0.4, 'B-TEST': 0.35, 'B-TREATMENT': 0.25 }, { 'I-TREATMENT': 0.7, 'I-TEST': 0.3 })).toMatchObject([
    { first: 0, last: 1, type: 'TREATMENT' },
  ]);
});

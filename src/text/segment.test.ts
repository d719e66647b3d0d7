import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { segment, sentencesOf } from './segment';
import { cutWindows } from './windows';
import { offsetsOf, splitWords, wordsCovering } from './words';

const texts = (text: string) => splitWords(text).map((word) => word.text);
const sentences = (text: string) => {
  const words = segment(text);
  return sentencesOf(words).map((span) => text.slice(offsetsOf(words, span).start, offsetsOf(words, span).end));
};
const sectionOf = (text: string, word: string) => segment(text).find((found) => found.text === word)!.section;

describe('words', () => {
  it('keeps dates, decimals and dotted abbreviations whole', () => {
    expect(texts("On 3/5/2019, Cr 1.4; WBC 24,000, b.i.d. Crohn's")).toEqual([
      'On',
      '3/5/2019',
      ',',
      'Cr',
      '1.4',
      ';',
      'WBC',
      '24,000',
      ',',
      'b.i.d.',
      'Crohn',
      "'s",
    ]);
  });

  it('counts offsets in UTF-16 units, past a BOM, an emoji and CRLF', () => {
    expect(splitWords('\ufeff😊\r\nfever').at(-1)).toEqual({ text: 'fever', start: 5, end: 10 });
  });

  it('gives offsets that quote the text, in order, for any string', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        splitWords(text).forEach((word, index, words) => {
          expect(text.slice(word.start, word.end)).toBe(word.text);
          expect(word.start).toBeGreaterThanOrEqual(words[index - 1]?.end ?? 0);
        });
      }),
    );
  });

  it('snaps a span to word edges', () => {
    expect(wordsCovering(splitWords('for 3 hours now'), { start: 4, end: 8 })).toEqual({ first: 1, last: 2 });
    expect(wordsCovering(splitWords('a  b'), { start: 1, end: 3 })).toBeNull();
  });
});

describe('sentences', () => {
  it('does not end one at a title or a list number', () => {
    expect(sentences('Seen by Dr. Lee. Plan:\n1. Aspirin\n2. Rest')).toEqual([
      'Seen by Dr. Lee.',
      'Plan:',
      '1. Aspirin',
      '2. Rest',
    ]);
  });

  it('reads through a hard wrap', () => {
    expect(
      sentences('She was admitted to the surgical service and was then started on\nceftriaxone. She improved.'),
    ).toHaveLength(2);
  });
});

describe('sections', () => {
  it('finds a heading after an empty section', () => {
    expect(sectionOf('Allergies:\nHospital Course:\nFever.', 'Fever')).toBe('COURSE');
  });

  it('keeps the section through a subheading', () => {
    expect(sectionOf('DISCHARGE EXAM:\nLungs: wheeze.', 'wheeze')).toBe('DISCHARGE_STATE');
  });

  it('reads a heading that has no colon', () => {
    expect(sectionOf('Family history\r\nGout.', 'Gout')).toBe('FAMILY_HISTORY');
  });
});

it('cuts windows that hold every word once and respect the limit', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('pain', 'stopped.', '\n', 'x'), { maxLength: 200, size: 'max' }),
      fc.integer({ min: 8, max: 60 }),
      (parts, limit) => {
        const words = segment(parts.join(' '));
        const sizes = words.map((word) => word.text.length);
        const held = cutWindows(words, sizes, limit).map(({ first, last }) => [...words.keys()].slice(first, last + 1));
        expect(held.flat()).toEqual([...words.keys()]);
        for (const window of held)
          expect(window.reduce((sum, index) => sum + sizes[index]!, 0)).toBeLessThanOrEqual(limit);
      },
    ),
  );
});

it.each([
  ['that he had a\nsignificant acidosis', 1],
  ['a course of\nantibiotics', 1],
  ['hepatitis A\nasthma', 2],
  ['treated with\n1. heparin', 2],
])('%j has %i lines', (text, count) => {
  expect(segment(text).filter(({ startsLine }) => startsLine)).toHaveLength(count);
});

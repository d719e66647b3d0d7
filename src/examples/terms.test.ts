import { range } from 'd3';
import { describe, expect, it } from 'vitest';
import { readNote } from '../formats/note/read';
import { termDrills, termSwapper } from './terms';

const LISTS = [
  { code: 'P', terms: ['pain', 'chest pain', 'nausea'] },
  { code: 'T', terms: ['potassium', 'pH'] },
  { code: null, terms: ['nares'] },
];
const SOURCE = `admission: ?\ndischarge: ?\nstay: 2\n---
She had {P severe chest pain|-1..0} and took {R potassium|0}. {P Chest pain|1|neg} was gone. {T Potassium|1} 4.`;

describe('swapping terms', () => {
  const swap = termSwapper(LISTS);
  const variants = range(60).map(() => readNote(swap(SOURCE)).entities);
  const textsAt = (index: number) => new Set(variants.map((entities) => entities[index]!.text));

  it('draws from the list of the longest term, and keeps its modifiers', () => {
    expect(textsAt(0)).toEqual(new Set(['severe pain', 'severe chest pain', 'severe nausea']));
  });

  it('leaves a listed word that is labelled as another type', () => {
    expect(textsAt(1)).toEqual(new Set(['potassium']));
  });

  it('opens a sentence with a capital, where the term allows one', () => {
    expect(textsAt(2)).toEqual(new Set(['Pain', 'Chest pain', 'Nausea']));
    expect(textsAt(3)).toEqual(new Set(['Potassium', 'pH']));
  });

  it('swaps all mentions of a term alike, and keeps their labels', () => {
    const { type, attributes, begins } = readNote(SOURCE).entities[2]!;
    for (const [first, , again] of variants) {
      expect(first!.text).toBe(`severe ${again!.text.toLowerCase()}`);
      expect(again).toMatchObject({ type, attributes, begins });
    }
  });
});

it('drills every term once a round, and labels only those with a code', () => {
  const notes = termDrills(LISTS, 30).map(readNote);
  const labelled = notes.flatMap(({ entities }) => entities.map(({ type, text }) => `${type} ${text}`));
  expect(notes).toHaveLength(2);
  expect(labelled).toHaveLength(5 * 30);
  expect(labelled.filter((label) => label === 'TEST pH')).toHaveLength(30);
  expect(notes.flatMap(({ text }) => text.match(/nares/g) ?? [])).toHaveLength(30);
});

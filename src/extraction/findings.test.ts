import { expect, it } from 'vitest';
import { ENTITY_TYPES, type EntityType } from '../document/labels';
import { Matrix } from '../runtime/tensor';
import { segment } from '../text/segment';
import { Findings } from './findings';
import { WORD_HEADS } from './heads';
import { distribution, likeliest } from './probabilities';
import type { PairReading } from './wisteria/classify';

const text = 'fever then CT then surgery';
const mention = (word: number, type: EntityType, confidence = 1) => ({ first: word, last: word, type, confidence });
const chances = (BEFORE: number, OVERLAP: number) => ({ BEFORE, AFTER: 0, OVERLAP, VAGUE: 1 - BEFORE - OVERLAP });

function read(wisteria: ReturnType<typeof chances>, rebel?: ReturnType<typeof chances>) {
  const width = Object.values(WORD_HEADS).flat().length;
  const logits = new Matrix(new Float32Array(5 * width), width);
  const findings = new Findings({ text, words: segment(text), states: logits, logits }, []);
  findings.addTagged([mention(2, 'TEST'), mention(4, 'TREATMENT')]);
  for (const pair of findings.unreadPairs()) pair.wisteria = { relation: wisteria } as PairReading;
  const [from, to] = [mention(2, 'TEST'), mention(4, 'TREATMENT')];
  if (rebel)
    findings.addGenerated(
      {
        mentions: [from, to],
        pairs: [{ from, to, relation: likeliest(rebel), probabilities: rebel }],
      },
      false,
    );
  return findings;
}

it('names both engines when they agree', () => {
  expect(read(chances(0.8, 0.1), chances(0.7, 0.2)).links()).toMatchObject([
    { from: 'E0', to: 'E1', type: 'BEFORE', sources: ['wisteria', 'rebel'] },
  ]);
});

it('lets a sure engine outweigh an unsure one, and keeps both readings', () => {
  expect(read(chances(0.45, 0.5), chances(0.98, 0.01)).links()).toMatchObject([
    { type: 'BEFORE', sources: ['rebel'], readings: { wisteria: 'OVERLAP', rebel: 'BEFORE' } },
  ]);
});

it('gives a vague pair no link', () => {
  expect(read(chances(0.1, 0.1)).links()).toEqual([]);
});

it('adds only the entities that REBEL is sure of, and keeps earlier ids', () => {
  const findings = read(chances(0.8, 0.1));
  findings.addGenerated({ mentions: [mention(0, 'PROBLEM'), mention(1, 'PROBLEM', 0.2)], pairs: [] }, false);
  expect(findings.entities().map(({ id, start }) => [id, start])).toEqual([
    ['E2', 0],
    ['E0', 11],
    ['E1', 19],
  ]);
  expect(findings.unreadPairs().map(({ id, spans }) => [id, spans[0].id, spans[1].id])).toEqual([['L1', 'E2', 'E0']]);
});

it('gives an event the type that the engines favour together', () => {
  const typed = (PROBLEM: number) => ({
    ...mention(0, PROBLEM > 0.5 ? 'PROBLEM' : 'TEST'),
    types: distribution(ENTITY_TYPES, [PROBLEM, 1 - PROBLEM, ...Array(8).fill(0)]),
  });
  const typeAfter = (tagged: number, generated: number) => {
    const findings = read(chances(0.8, 0.1));
    findings.addTagged([typed(tagged)]);
    findings.addGenerated({ mentions: [typed(generated)], pairs: [] }, false);
    return findings.entities()[0]!.type;
  };
  expect([typeAfter(0.55, 0.05), typeAfter(0.95, 0.3)]).toEqual(['TEST', 'PROBLEM']);
});

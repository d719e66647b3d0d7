import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ENTITY_TYPES, RELATIONS } from '../../document/labels';
import { backbonePairs } from '../pairs';
import { draft } from './draft';
import { advance, nextChoice, optionTowards, type Parse, START } from './grammar';
import { MARKERS } from './markers';
import { type Decoder, optionProbabilities, search, searchWithDrafts } from './search';

const MARKER_COUNT = Object.keys(MARKERS).length;

function scripted(wordCounts: number[], logit: (step: number, index: number, word: number) => number): Decoder<number> {
  const row = (length: number, step: number, word: number) =>
    Float32Array.from({ length }, (_, index) => logit(step, index, word));
  const scores = (chunk: number, step: number, { word }: Parse) => ({
    markerLogits: row(MARKER_COUNT, step, word),
    wordLogits: row(wordCounts[chunk]!, step, word),
    cache: step + 1,
  });
  return {
    wordCounts,
    emptyCache: 0,
    step: async (hypotheses) => hypotheses.map(({ chunk, cache, parse }) => scores(chunk, cache, parse)),
    follow: async ({ chunk, cache }, parses) => parses.map((parse, ahead) => scores(chunk, cache + ahead, parse)),
  };
}

const mentionLists = fc
  .array(fc.record({ gap: fc.nat(3), length: fc.nat(3), type: fc.constantFrom(...ENTITY_TYPES) }))
  .map((drawn) => {
    let words = 0;
    return drawn.map(({ gap, length, type }) => ({ first: (words += gap), last: (words += length + 1) - 1, type }));
  });

it('can write any labelled chunk', () => {
  const entity = fc.record({
    gap: fc.nat(3),
    length: fc.nat(3),
    type: fc.constantFrom(...ENTITY_TYPES),
    relation: fc.constantFrom(...RELATIONS),
  });
  fc.assert(
    fc.property(fc.array(entity), (drawn) => {
      let words = 0;
      const mentions = drawn.map(({ gap, length, type }) => ({
        first: (words += gap),
        last: (words += length + 1) - 1,
        type,
      }));
      const triplets = backbonePairs(mentions).map(([tail, head]) => ({ head, tail, relation: drawn[tail]!.relation }));
      let parse = START;
      while (parse.expects !== 'nothing') {
        const choice = nextChoice(parse, words);
        parse = advance(parse, choice, optionTowards(parse, choice, mentions, triplets));
      }
      expect(parse.mentions).toEqual(mentions);
      expect(new Set(parse.triplets)).toEqual(new Set(triplets));
    }),
  );
});

it('ends, with spans of the chunk and links between them, whatever the model says', async () => {
  const logits = fc.array(fc.integer({ min: -30, max: 30 }), { minLength: 7 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 3 }),
      logits,
      fc.constantFrom(1, 3),
      async (counts, values, beams) => {
        const outputs = await search(
          scripted(counts, (step, index) => values[(step * 5 + index) % values.length]!),
          beams,
          () => {},
        );
        expect(outputs.map(({ chunk }) => chunk)).toEqual([...counts.keys()]);
        for (const { chunk, parse } of outputs) {
          parse.mentions.forEach(({ first, last }, index) => {
            expect(first > (parse.mentions[index - 1]?.last ?? -1) && first <= last && last < counts[chunk]!).toBe(
              true,
            );
          });
          for (const { head, tail } of parse.triplets)
            expect(tail >= 0 && tail < head && head < parse.mentions.length).toBe(true);
        }
      },
    ),
  );
});

it('gives the greedy output whatever the draft says', async () => {
  const logits = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 7 });
  await fc.assert(
    fc.asyncProperty(mentionLists, logits, fc.integer({ min: 1, max: 20 }), async (tagged, values, length) => {
      const words = (tagged.at(-1)?.last ?? 0) + 2;
      const decoder = scripted(
        [words, words],
        (step, index, word) => values[(step * 5 + index + word) % values.length]!,
      );
      const drafted = await searchWithDrafts(
        decoder,
        ({ parse }) => draft(parse, tagged, words, length),
        () => {},
      );
      expect(drafted).toEqual(await search(decoder, 1, () => {}));
    }),
  );
});

it("drafts the tagger's spans, from any step on", () => {
  fc.assert(
    fc.property(mentionLists, fc.nat(), (tagged, drawn) => {
      const words = (tagged.at(-1)?.last ?? 0) + 1;
      const parses = draft(START, tagged, words, Infinity);
      const from = drawn % parses.length;
      expect(parses.at(-1)!.mentions).toEqual(tagged);
      expect(draft(parses[from]!, tagged, words, 8)).toEqual(parses.slice(from, from + 8));
    }),
  );
});

it('finds with beams a likelier output than greedy decoding does', async () => {
  // Word 0 looks slightly better at first, but the model is sure of nothing that follows it.
  const decoder = scripted([2], (step, index, word) =>
    step === 0 ? [0.2, 9][index % 2]! : word === 0 ? 0 : index === 4 ? 9 : -9,
  );
  const [[greedy], [beam]] = [await search(decoder, 1, () => {}), await search(decoder, 4, () => {})];
  expect(greedy!.parse.mentions[0]!.first).toBe(0);
  expect(beam!.parse.mentions[0]!.first).toBe(1);
  expect(beam!.logProbability).toBeGreaterThan(greedy!.logProbability);
});

it('shares all probability among the allowed options', () => {
  const scores = { markerLogits: new Float32Array(), wordLogits: new Float32Array([0, 9, 0]) };
  expect(optionProbabilities({ kind: 'scan', words: [0, 2], mayPass: true }, scores)).toEqual([0.5, 0.25, 0.25]);
  expect(optionProbabilities({ kind: 'scan', words: [0, 2], mayPass: false }, scores)).toEqual([0.5, 0.5]);
});

import { readFileSync } from 'node:fs';
import { beforeAll, expect, it, vi } from 'vitest';
import { agreementOf, SAVED_AS } from '../../bench/robustness';
import { quoteOf } from '../../src/document/types';
import { encodeNote } from '../../src/extraction/encode';
import { Extractor } from '../../src/extraction/extractor';
import { likeliest } from '../../src/extraction/probabilities';
import { type Decoding, generate } from '../../src/extraction/rebel/generate';
import { tagMentions } from '../../src/extraction/tagger';
import { Examiner } from '../../src/research/examiner';
import { openPackFolder } from '../../src/runtime/node';
import type { ModelPack } from '../../src/runtime/pack';
import { probeError } from '../../src/runtime/probe';

const sample = readFileSync('src/app/samples/hip-fracture.txt', 'utf8');
const noteOf = (text: string) => ({ text, admission: null, discharge: null });
let pack: ModelPack;
let extractor: Extractor;
let examiner: Examiner;

beforeAll(async () => {
  pack = await openPackFolder('public/models');
  extractor = new Extractor(pack);
  examiner = new Examiner(pack);
});

it.each([
  ['wisteria', 'encoder', 'encoder'],
  ['wisteria', 'head', 'pairs'],
  ['rebel', 'encoder', 'rebel-encoder'],
  ['rebel', 'head', 'rebel-decoder'],
] as const)("the shipped %s %s gives PyTorch's answer", async (engine, part, name) => {
  const probe = JSON.parse(readFileSync(`public/models/${name}.probe.json`, 'utf8'));
  expect(await probeError((await pack.model(engine))[part], probe)).toBeLessThan(0.05);
});

it('gives as evidence the probabilities and attention that made the link', async () => {
  const { entities, links } = await extractor.extract(noteOf(sample), { engine: 'wisteria' });
  const rows = new Set<string>();
  for (const link of links.slice(20, 26)) {
    const [e1, e2] = [link.from, link.to].map((id) => entities.find((entity) => entity.id === id)!);
    const { probabilities, attention, topK, words } = await examiner.evidence({ text: sample, pair: [e1!, e2!] });
    expect(likeliest(probabilities)).toBe(link.type);
    expect(probabilities[likeliest(probabilities)]).toBeCloseTo(link.confidence, 4);
    for (const query of ['e1', 'e2', 'pair'] as const) {
      expect(attention[query]).toHaveLength(words.length);
      expect(attention[query].reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 4);
      expect(topK[query].map((index) => attention[query][index])).toEqual(
        attention[query].toSorted((a, b) => b - a).slice(0, pack.manifest.k),
      );
    }
    rows.add(String(attention.pair));
  }
  expect(rows.size).toBe(6);
});

it('REBEL generates the same with drafts as without, in under a third of the runs', async () => {
  const { words, logits } = await encodeNote(sample.slice(0, 400), await pack.model('wisteria'));
  const rebel = await pack.model('rebel');
  const decode = async (decoding: Decoding) => {
    const head = { ...rebel.head, run: vi.fn(rebel.head.run) };
    const batches = generate({ ...rebel, head }, words, noteOf(''), () => {}, decoding);
    const triplets: string[] = [];
    for await (const { pairs } of batches)
      triplets.push(...pairs.map(({ from, relation, to }) => [from.first, relation, to.last, to.type].join()));
    return { triplets, runs: head.run.mock.calls.length };
  };
  const [plain, drafted] = [await decode({}), await decode({ tagged: tagMentions(logits, words) })];
  expect(plain.triplets.length).toBeGreaterThan(5);
  expect(drafted.triplets).toEqual(plain.triplets);
  expect(drafted.runs).toBeLessThan(plain.runs / 3);
});

it('opens and runs a pack of format 1', async () => {
  const old = await openPackFolder('tests/fixtures/pack-v1');
  const { entities } = await new Extractor(old).extract(noteOf('Fever on 3/5/2019.'));
  expect(entities).toContainEqual(expect.objectContaining({ type: 'DATE', start: 9, end: 17 }));
  const pair = [
    { start: 0, end: 1 },
    { start: 4, end: 5 },
  ] as const;
  expect((await new Examiner(old, pack).evidence({ text: 'a b c', pair })).attention.pair).toHaveLength(3);
});

it('reads a very long note to the end', async () => {
  const text = `${sample.repeat(15)}\nADDENDUM: She later developed pneumonia.`;
  const document = await extractor.extract(noteOf(text), { engine: 'wisteria' });
  expect(quoteOf(document, document.entities.at(-1)!)).toBe('pneumonia');
});

it.each(['CRLF and a BOM', 'no-break spaces', 'capitals'])('gives the same events and days with %s', async (name) => {
  const [clean, saved] = [
    await extractor.extract(noteOf(sample)),
    await extractor.extract(noteOf(SAVED_AS[name]!(sample))),
  ];
  const { shared, total } = agreementOf(clean, saved);
  expect(total).toBeGreaterThan(60);
  expect(2 * shared).toBe(total);
});

it('shows the encoder path first, and stops when cancelled', async () => {
  const cancel = new AbortController();
  const sources: string[] = [];
  const run = extractor.extract(noteOf(sample), {
    signal: cancel.signal,
    onUpdate({ links }) {
      sources.push(...links.flatMap((link) => link.sources));
      cancel.abort();
    },
  });
  await expect(run).rejects.toThrow('aborted');
  expect(new Set(sources)).toEqual(new Set(['wisteria']));
});

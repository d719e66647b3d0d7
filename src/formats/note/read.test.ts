import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { relationOf } from './positions';
import { readNote } from './read';

const HEADER = 'admission: 2019-03-04\ndischarge: 2019-03-09\n---\n';
const REFERENCE_TOOLS = '../shared/tools';
const corpus = ['train', 'dev'].flatMap((split) =>
  readdirSync(`corpus/${split}`).map((name) => `corpus/${split}/${name}`),
);

it('reads text, offsets, attributes and positions', () => {
  const { text, stay, entities } = readNote(
    `${HEADER}No {P fever|0.a1|neg} on {DATE 3/5|2019-03-05}; {R aspirin|dc..+2W|prop}.`,
  );
  expect([text, stay]).toEqual(['No fever on 3/5; aspirin.', 5]);
  expect(entities).toMatchObject([
    {
      start: 3,
      end: 8,
      type: 'PROBLEM',
      attributes: { polarity: 'NEG' },
      begins: { lo: 0, hi: 0, thread: 'a', step: 1 },
    },
    { start: 12, end: 15, type: 'DATE', attributes: { value: '2019-03-05' }, begins: { lo: 1, hi: 1 } },
    { start: 17, end: 24, attributes: { modality: 'PROPOSED' }, begins: { lo: 5, hi: 5 }, ends: { lo: 16, hi: 22 } },
  ]);
});

it.each([
  ['0.a1', '0.a2', 'BEFORE'],
  ['3', 'past', 'AFTER'],
  ['0..dc', '2', 'OVERLAP'],
  ['stay', '2', 'VAGUE'],
])('relates %s to %s as %s', (first, second, relation) => {
  const { entities } = readNote(`${HEADER}{P a|${first}} {P b|${second}}`);
  expect(relationOf(entities[0]!, entities[1]!)).toBe(relation);
});

it.each([
  ['{X a|0}', 'unknown type X'],
  ['{P a|3..1}', 'ends before it begins'],
  ['{P a|0|maybe}', "unknown flag 'maybe'"],
  ['{DATE a|2019-03-05|4}', 'disagrees with its position'],
  ['{P a|3.a1} {P b|1.a2}', 'lies on a later day'],
  ['a } b', 'stray brace'],
])('refuses %s', (body, message) => {
  expect(() => readNote(HEADER + body)).toThrow(message);
});

it('reads the whole corpus', () => {
  expect(
    corpus.map((file) => readNote(readFileSync(file, 'utf8'))).filter(({ entities }) => entities.length > 0),
  ).toHaveLength(corpus.length);
  expect(corpus.length).toBeGreaterThanOrEqual(700);
});

it('agrees with the reference reader on the entities and near relations of every fifth note', ({ skip }) => {
  skip(!existsSync(REFERENCE_TOOLS), `${REFERENCE_TOOLS} is not here`);
  const sampled = corpus.filter((_, index) => index % 5 === 0);
  const script = `import sys, json, notes
for name in sys.argv[1:]:
    note = notes.read(notes.Path(name))[0]
    relations = [notes.relation(note.entities[i], note.entities[j]) for i, j in notes.near_pairs(note.entities)]
    print(json.dumps({"text": note.text, "entities": notes.asdict(note)["entities"], "relations": relations}))`;
  const options = {
    env: { ...process.env, PYTHONPATH: REFERENCE_TOOLS },
    maxBuffer: 2 ** 28,
    encoding: 'utf8',
  } as const;
  const lines = execFileSync('python3', ['-B', '-c', script, ...sampled], options)
    .trim()
    .split('\n');
  sampled.forEach((file, index) => {
    const { text, entities } = readNote(readFileSync(file, 'utf8'));
    const relations = entities.flatMap((x, i) => entities.slice(i + 1, i + 7).map((y) => relationOf(x, y)));
    expect(JSON.parse(JSON.stringify({ text, entities, relations })), file).toEqual(JSON.parse(lines[index]!));
  });
});

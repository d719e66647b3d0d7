/** Sentences whose order hangs on one word, such as "before". Notes have too few for a model to learn that word. */
import { group, randomLcg, range } from 'd3';
import type { LabelledEntity, LabelledNote } from '../formats/note/read';

/** What can be said of each kind of thing. `_` is its label. */
const KINDS = {
  problem: {
    code: 'P',
    clauses: [
      'she developed _',
      'he had _',
      'she had _',
      '_ occurred',
      '_ began',
      'there was _',
      'the patient experienced _',
    ],
  },
  test: {
    code: 'T',
    clauses: ['_ was obtained', 'she had a _', 'we checked the _', 'the _ was done', 'a _ was performed'],
  },
  procedure: {
    code: 'R',
    clauses: [
      'she underwent _',
      '_ was performed',
      'he had _',
      'he was given _',
      'the patient received _',
      '_ was done',
    ],
  },
};
type Kind = keyof typeof KINDS;

/** `C` is a clause and `N` a noun phrase. The digit is its step, so equal digits are at the same time. */
const FRAMES = [
  ...['before', 'before', 'prior to', 'shortly before', 'just before', 'ahead of'].flatMap((cue) => [
    `C1 ${cue} N2`,
    `C1 ${cue} N2`,
    `${cue} N2, C1`,
  ]),
  ...['after', 'after', 'following', 'shortly after', 'soon after', 'subsequent to'].flatMap((cue) => [
    `C2 ${cue} N1`,
    `C2 ${cue} N1`,
    `${cue} N1, C2`,
  ]),
  ...['during', 'during', 'along with', 'together with'].flatMap((cue) => [
    `C1 ${cue} N1`,
    `C1 ${cue} N1`,
    `${cue} N1, C1`,
  ]),
  ...['later', 'subsequently', 'then', 'afterwards', 'after that'].flatMap((cue) => [
    `C1. ${cue} C2`,
    `C1, and ${cue} C2`,
  ]),
  ...['earlier', 'before that', 'beforehand', 'prior to this', 'previously'].map((cue) => `C2. ${cue}, C1`),
  ...['at the same time', 'meanwhile', 'simultaneously'].map((cue) => `C1. ${cue}, C1`),
  'C1 before C2',
  'before C2, C1',
  'C2 after C1',
  'after C1, C2',
  'C1 while C1',
  'C1, after which C2',
  'C1, followed by N2',
  'C2, preceded by N1',
  'N1 preceded N2',
  'N2 followed N1',
  'N1 was followed by N2',
  'N2 was preceded by N1',
  'N1 came before N2',
  'N2 came after N1',
  'N1 coincided with N1',
];
const ARTICLES = ['the _', 'the _', 'her _', 'his _', '_'];
const LETTERS = [...'abcdefghijklmnopqrstuv'];

function kindOf({ type, begins, ends, attributes }: LabelledEntity): Kind | undefined {
  if (JSON.stringify(begins) !== JSON.stringify(ends) || ('polarity' in attributes && attributes.polarity === 'NEG'))
    return undefined;
  return ({ PROBLEM: 'problem', TEST: 'test', TREATMENT: 'procedure' } as Record<string, Kind>)[type];
}

/** `.note` sources, filled with phrases from `notes`. Each sentence has its own step letter. One note in four is short. */
export function cueNotes(notes: readonly LabelledNote[], count: number): string[] {
  const random = randomLcg(1);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const phrases = notes.flatMap(({ text, entities }) =>
    entities.flatMap((entity) => {
      const [kind, words] = [kindOf(entity), text.slice(entity.start, entity.end)];
      return kind && /^[a-z][a-z -]{2,28}$/.test(words) && !/ed$/.test(words) ? { kind, words } : [];
    }),
  );
  const byKind = [...group(phrases, ({ kind }) => kind).values()];
  const sentence = (letter: string) =>
    `${pick(FRAMES).replace(/([CN])(\d)/g, (_, form: string, step: string) => {
      const { kind, words } = pick(pick(byKind));
      return pick(form === 'C' ? KINDS[kind].clauses : ARTICLES).replace(
        '_',
        `{${KINDS[kind].code} ${words}|stay.${letter}${step}}`,
      );
    })}.`.replace(/(?<=^|\. )[a-z]/g, (first) => first.toUpperCase());
  return range(count).map(
    (index) =>
      `admission: ?\ndischarge: ?\nstay: 9\n---\n${LETTERS.slice(0, index % 4 === 0 ? 2 : undefined)
        .map(sentence)
        .join(' ')}`,
  );
}

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDocument } from '../../tests/support/arbitraries';
import { documentOf } from '../../tests/support/documents';
import { splitWords } from '../text/words';
import { correctEntity, labelLink, linkPair, newEntity, resizeEntity, retypeEntity } from './decisions';
import { changeEntity, changeLink, changeSettings, type Edit } from './edits';
import { type Entry, type Happening, replay, signed, stepsOf } from './history';
import { ENTITY_TYPES } from './labels';
import { checked, entrySchema } from './schema';
import { withEdgeMoved } from './spans';
import { standing, withoutSuggestions } from './standing';
import { withStableIds } from './suggestions';
import type { Document } from './types';

class Note {
  readonly history: Entry[] = [];

  constructor(readonly original: Document) {}

  get now() {
    return replay(this.original, this.history);
  }

  record(happening: Happening) {
    this.history.push({ ...happening, id: String(this.history.length), at: this.history.length, by: 'A' });
  }

  edit(...edits: Edit[]) {
    this.record({ kind: 'step', name: 'edit', edits: signed(edits, 'A') });
  }

  retrace(kind: 'undo' | 'redo') {
    const step = stepsOf(this.history)[kind === 'undo' ? 'done' : 'undone'].at(-1);
    if (step) this.record({ kind, step: step.id });
    return step;
  }
}

const pick = <T>(items: readonly T[], number: number) => items[number % items.length];

/** Each makes an edit from two numbers, or none if the note has nothing to make it on. */
const MAKERS: ((document: Document, a: number, b: number) => Edit | false | null | undefined)[] = [
  ({ text }, a, b) =>
    changeEntity(
      newEntity((({ start, end }) => ({ start, end }))(pick(splitWords(text), a)!), pick(ENTITY_TYPES, b)!),
      {},
    ),
  ({ entities }, a) => entities.length > 0 && changeEntity(pick(entities, a)!, { review: 'rejected' }),
  ({ entities }, a, b) => entities.length > 0 && retypeEntity(pick(entities, a)!, pick(ENTITY_TYPES, b)!),
  ({ entities }, a) => entities.length > 0 && correctEntity(pick(entities, a)!, { comment: '<b>' }),
  ({ text, entities }, a, b) => {
    const span =
      entities.length > 0 &&
      withEdgeMoved(text, splitWords(text), pick(entities, a)!, b % 2 ? 'start' : 'end', b % 4 > 1 ? 'in' : 'out');
    return span && resizeEntity(pick(entities, a)!, span);
  },
  (document, a, b) =>
    document.entities.length > 0 &&
    linkPair(document, {
      from: pick(document.entities, a)!.id,
      to: b % 2 ? pick(document.entities, b)!.id : 'ADMISSION',
      type: 'BEFORE',
    }),
  ({ links }, a) =>
    links.length > 0 && labelLink(pick(links, a)!, pick(links, a)!, { ...pick(links, a)!, type: 'AFTER' }),
  ({ links }, a) => links.length > 0 && changeLink(pick(links, a)!, { review: 'rejected' }),
  (_, a) => changeSettings({ done: a % 2 === 0, admission: a % 3 ? '2019-03-01' : null }),
];

it('any run of edits, undos and redos goes back to each earlier state, and survives JSON', () => {
  const anyMove = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.nat(MAKERS.length - 1), fc.nat(), fc.nat()) },
    fc.constantFrom('undo' as const, 'redo' as const),
  );
  fc.assert(
    fc.property(anyDocument, fc.array(anyMove, { maxLength: 30, size: 'max' }), (original, moves) => {
      const note = new Note(structuredClone(original));
      let [states, at] = [[original], 0];
      for (const move of moves) {
        if (typeof move === 'string') at += note.retrace(move) ? (move === 'undo' ? -1 : 1) : 0;
        else {
          const edit = MAKERS[move[0]]!(note.now, move[1], move[2]);
          if (!edit) continue;
          note.edit(edit);
          states = [...states.slice(0, ++at), note.now];
        }
        expect(note.now).toEqual(states[at]);
      }
      const reloaded = JSON.parse(JSON.stringify(note.history)).map((entry: unknown) => checked(entrySchema, entry));
      expect(replay(original, reloaded)).toEqual(note.now);
      while (note.retrace('undo'));
      expect(note.now).toEqual(original);
    }),
  );
});

describe('a model run', () => {
  const text = 'chest pain, then a CT, then surgery';
  const run = (events: string[], links: [string, 'BEFORE' | 'AFTER', string][]): Happening => {
    const found = documentOf(text, {
      events: Object.fromEntries(events.map((words) => [words, ['PROBLEM', { sources: ['wisteria'] }]])),
      links,
    });
    return { kind: 'suggestions', pack: 'p', complete: true, found: withStableIds(found) };
  };
  const first = run(
    ['pain', 'CT', 'surgery'],
    [
      ['pain', 'BEFORE', 'CT'],
      ['CT', 'BEFORE', 'surgery'],
    ],
  );
  const suggested = () => {
    const note = new Note(documentOf(text));
    note.record(first);
    return note;
  };
  const said = ({ entities, links }: Document) => [
    ...entities.map(({ start, end }) => text.slice(start, end)),
    ...links.map(({ type }) => type),
  ];

  it('neither overwrites a decision nor revives a rejection, even with other spans', () => {
    const note = suggested();
    const { links, entities } = note.now;
    note.edit(
      labelLink(links[0]!, links[0]!, { ...links[0]!, type: 'OVERLAP' }),
      changeEntity(entities[2]!, { review: 'rejected' }),
    );
    note.record(
      run(
        ['chest pain', 'a CT', 'then surgery'],
        [
          ['a CT', 'AFTER', 'chest pain'],
          ['a CT', 'BEFORE', 'then surgery'],
        ],
      ),
    );
    expect(said(standing(note.now))).toEqual(['pain', 'CT', 'OVERLAP']);
    expect(note.now.links[0]).toMatchObject({ review: 'corrected', by: 'A' });
  });

  it('replaces the suggestions that nobody touched', () => {
    const note = suggested();
    note.record(run(['chest pain'], []));
    expect(said(note.now)).toEqual(['chest pain']);
  });

  it('links to a span that a person made while it ran', () => {
    const note = new Note(documentOf(text));
    note.edit(changeEntity(newEntity({ start: 0, end: 10 }, 'PROBLEM'), {}));
    note.record(first);
    expect(said(standing(note.now))).toEqual(['chest pain', 'CT', 'surgery', 'BEFORE', 'BEFORE']);
    expect(said(withoutSuggestions(note.now))).toEqual(['chest pain']);
  });

  it('has its link go and return with a deleted event', () => {
    const note = suggested();
    note.edit(changeEntity(note.now.entities[0]!, { review: 'rejected' }));
    expect(standing(note.now).links).toHaveLength(1);
    note.retrace('undo');
    expect(standing(note.now).links).toHaveLength(2);
  });
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { relationOf } from '../formats/note/positions';
import { readNote } from '../formats/note/read';
import { cueNotes } from './cue-sentences';

it('labels each pair as the word between them says', () => {
  const notes = cueNotes([readNote(readFileSync('corpus/dev/od-001.note', 'utf8'))], 40).map(readNote);
  const relations = (cue: RegExp) =>
    new Set(
      notes.flatMap(({ text, entities }) =>
        entities.flatMap((first, index) => {
          const second = entities[index + 1];
          return index % 2 === 0 && cue.test(text.slice(first.end, second!.start)) ? relationOf(first, second!) : [];
        }),
      ),
    );
  expect(relations(/^[^,.]* before the $/)).toEqual(new Set(['BEFORE']));
  expect(relations(/^[^,.]* after the $/)).toEqual(new Set(['AFTER']));
  expect(relations(/^[^,.]* during /)).toEqual(new Set(['OVERLAP']));
});

import { integers, membership, type Tensors } from '../runtime/tensor';
import { SECTIONS } from '../text/sections';
import type { Word } from '../text/segment';
import type { Subwords } from '../text/subwords';
import { cutWindows } from '../text/windows';
import type { WordSpan } from '../text/words';

/** One window as an encoder reads it. The four lists hold one value per subword. */
export interface EncoderInput extends WordSpan {
  ids: number[];
  /** The word's index within the window, or -1 for a subword that is no part of the note. */
  owners: number[];
  sections: number[];
  lineStarts: number[];
}

const WINDOW_SUBWORDS = 254;

/** The windows that the shared encoder reads. Together they hold every word once. */
export function encoderWindows(words: readonly Word[], subwords: Subwords): EncoderInput[] {
  const pieces = words.map((word) => subwords.ofWord(word.text));
  const sizes = pieces.map((ids) => ids.length);
  return cutWindows(words, sizes, WINDOW_SUBWORDS).map((window) =>
    encoderInput(words, pieces, window, subwords.opening, subwords.closing),
  );
}

export function encoderInput(
  words: readonly Word[],
  pieces: readonly number[][],
  window: WordSpan,
  opening: number[],
  closing: number[],
): EncoderInput {
  const input: EncoderInput = { ...window, ids: [], owners: [], sections: [], lineStarts: [] };
  const append = (ids: number[], owner: number, word?: Word) => {
    ids.forEach((id, index) => {
      input.ids.push(id);
      input.owners.push(owner);
      input.sections.push(word ? SECTIONS.indexOf(word.section) : 0);
      input.lineStarts.push(Number(index === 0 && word?.startsLine === true));
    });
  };
  append(opening, -1);
  for (let index = window.first; index <= window.last; index++)
    append(pieces[index]!, index - window.first, words[index]);
  append(closing, -1);
  return input;
}

export function encoderTensors({ first, last, ids, owners, sections, lineStarts }: EncoderInput): Tensors {
  return {
    ids: integers(ids),
    sections: integers(sections),
    line_starts: integers(lineStarts),
    membership: membership(owners, last - first + 1),
  };
}

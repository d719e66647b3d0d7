/** A pair's sentences as text to edit, with marks that keep the two entities in place. */
import { firstIndexWhere, type TextSpan } from '../text/words';
import { scanText } from '../time/note-context';
import type { TextPair } from './examiner';

const MARKS = [
  ['⟦', '⟧'],
  ['⟪', '⟫'],
] as const;
const ANY_MARK = /[⟦⟧⟪⟫]/g;

export function passageOf(text: string, pair: TextPair): TextSpan & { marked: string } {
  const { words } = scanText(text);
  const sentenceAt = (offset: number) =>
    (words[firstIndexWhere(words, ({ end }) => end > offset)] ?? words.at(-1)!).sentence;
  const [from, to] = [Math.min(...pair.map(({ start }) => start)), Math.max(...pair.map(({ end }) => end))];
  const start = Math.min(from, words[firstIndexWhere(words, ({ sentence }) => sentence >= sentenceAt(from))]!.start);
  const end = Math.max(to, words[firstIndexWhere(words, ({ sentence }) => sentence > sentenceAt(to - 1)) - 1]!.end);
  const marks = pair
    .flatMap((span, index) => [
      { at: span.end, mark: MARKS[index]![1] },
      { at: span.start, mark: MARKS[index]![0] },
    ])
    .sort((a, b) => b.at - a.at);
  const marked = marks.reduce(
    (passage, { at, mark }) => passage.slice(0, at - start) + mark + passage.slice(at - start),
    text.slice(start, end).replace(ANY_MARK, '"'),
  );
  return { start, end, marked };
}

/** The whole note with the passage rewritten, so that the model keeps its context. */
export function withPassage(text: string, { start, end }: TextSpan, marked: string): { text: string; pair: TextPair } {
  const offsetOf = (mark: string) => {
    if (marked.split(mark).length !== 2)
      throw new Error('Keep ⟦ ⟧ around the first entity and ⟪ ⟫ around the second, once each.');
    return start + marked.slice(0, marked.indexOf(mark)).replace(ANY_MARK, '').length;
  };
  const [first, second] = MARKS.map(([open, close]) => ({ start: offsetOf(open), end: offsetOf(close) }));
  return { text: text.slice(0, start) + marked.replace(ANY_MARK, '') + text.slice(end), pair: [first!, second!] };
}

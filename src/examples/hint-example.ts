import { fragmentsOf } from '../document/spans';
import type { Document } from '../document/types';
import { encoderWindows } from '../extraction/encoder-input';
import { TAGS } from '../extraction/heads';
import { segment } from '../text/segment';
import type { Subwords } from '../text/subwords';
import { wordsCovering } from '../text/words';

const HINTED: readonly string[] = ['PROBLEM', 'TEST', 'TREATMENT'];
/** Our spans run across these words, where other schemes' stop. */
const JOINING = /^(?:of|in|on|to|the|a|and|with|\P{L}+)$/iu;

const tagsWhere = (holds: (type: string) => boolean) =>
  TAGS.flatMap((tag, index) => (holds(tag.slice(2)) ? [index] : []));
const TAG_SETS = [
  ...HINTED.map((hinted) => tagsWhere((type) => type === hinted)),
  tagsWhere((type) => !HINTED.includes(type)),
];
const [NONE_OF_THEM, NO_HINT] = [HINTED.length, -1];

/**
 * A note labelled by other guidelines. It teaches which words belong to a problem, a test or a treatment, but not where
 * a span begins. Each word names the set of tags that would be right for it.
 */
export function hintExample({ text, entities }: Document, subwords: Subwords) {
  const words = segment(text);
  const hints = words.map((word): number => (JOINING.test(word.text) ? NO_HINT : NONE_OF_THEM));
  const hintOf = (type: string) => (HINTED.includes(type) ? HINTED.indexOf(type) : NO_HINT);
  for (const entity of [...entities].sort((a, b) => hintOf(a.type) - hintOf(b.type))) {
    for (const [start, end] of fragmentsOf(entity)) {
      const span = wordsCovering(words, { start, end });
      if (span) hints.fill(hintOf(entity.type), span.first, span.last + 1);
    }
  }
  return { windows: encoderWindows(words, subwords), hiddenId: subwords.unknown, hints, tagSets: TAG_SETS };
}

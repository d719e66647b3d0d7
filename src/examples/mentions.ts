import type { Mention } from '../extraction/heads';
import type { LabelledEntity } from '../formats/note/read';
import { type TextSpan, wordsCovering } from '../text/words';

export type LabelledMention = Mention & { entity: LabelledEntity };

/** Labels snapped to word edges. Where two labels share a word, the first keeps it. */
export function labelledMentions(entities: readonly LabelledEntity[], words: readonly TextSpan[]): LabelledMention[] {
  const mentions: LabelledMention[] = [];
  for (const entity of entities) {
    const span = wordsCovering(words, entity);
    if (!span) continue;
    const first = Math.max(span.first, (mentions.at(-1)?.last ?? -1) + 1);
    if (first <= span.last) mentions.push({ first, last: span.last, type: entity.type, entity });
  }
  return mentions;
}

import type { Mention } from '../extraction/heads';
import { type TextSpan, wordsCovering } from '../text/words';

export type LabelledMention<Entity> = Mention & { entity: Entity };

/** Labels snapped to word edges. Where two labels share a word, the first keeps it. */
export function labelledMentions<Entity extends TextSpan & Pick<Mention, 'type'>>(
  entities: readonly Entity[],
  words: readonly TextSpan[],
): LabelledMention<Entity>[] {
  const mentions: LabelledMention<Entity>[] = [];
  for (const entity of entities) {
    const span = wordsCovering(words, entity);
    if (!span) continue;
    const first = Math.max(span.first, (mentions.at(-1)?.last ?? -1) + 1);
    if (first <= span.last) mentions.push({ first, last: span.last, type: entity.type, entity });
  }
  return mentions;
}

import { type Mention, WORD_HEADS } from '../extraction/heads';

/** The target of a classifier that has nothing to learn from a word or a pair. */
export const IGNORED = -100;

type WordLabels = Partial<Record<keyof typeof WORD_HEADS, string>>;

/** One row of targets for each word. `labelsOf` gives what is known of a mention beside its type. */
export function wordTargetsOf<M extends Mention>(
  words: readonly unknown[],
  mentions: readonly M[],
  labelsOf: (mention: M) => WordLabels,
): number[][] {
  const rows = words.map(() => targetRow({ tag: 'O' }));
  for (const mention of mentions) {
    for (let index = mention.first; index <= mention.last; index++)
      rows[index] = targetRow({ ...labelsOf(mention), tag: `${index === mention.first ? 'B' : 'I'}-${mention.type}` });
  }
  return rows;
}

function targetRow(labels: WordLabels): number[] {
  return Object.entries<readonly string[]>(WORD_HEADS).map(([head, names]) => {
    const label = labels[head as keyof WordLabels];
    return label === undefined ? IGNORED : names.indexOf(label);
  });
}

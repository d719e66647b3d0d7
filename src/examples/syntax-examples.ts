import type { TreebankWord } from '../formats/conllu';
import { ABSENT, DEPENDENCIES, WORD_CLASSES } from '../syntax/labels';
import { parserInput } from '../syntax/parser-input';
import type { Subwords } from '../text/subwords';

const BATCH_SUBWORDS = 450;

/** Batches of sentences of about one length, so that little of each is padding. */
export function syntaxExamples(treebank: readonly TreebankWord[][], subwords: Subwords) {
  const sentences = treebank
    .map((words) => ({
      ...parserInput(
        words.map(({ text }) => text),
        subwords,
      ),
      classes: words.map(classTargets),
      heads: words.map(({ head }) => head + 1),
      dependencies: words.map(({ dep }) => DEPENDENCIES.indexOf(dep)),
    }))
    .sort((a, b) => a.ids.length - b.ids.length);
  const batches: { sentences: typeof sentences }[] = [];
  for (const sentence of sentences) {
    const open = batches.at(-1)?.sentences;
    if (open && (open.length + 1) * sentence.ids.length <= BATCH_SUBWORDS) open.push(sentence);
    else batches.push({ sentences: [sentence] });
  }
  return batches;
}

/** A value that is too rare to be listed counts as absent. */
function classTargets({ pos, features }: TreebankWord): number[] {
  return Object.entries(WORD_CLASSES).map(([name, values]) =>
    Math.max(0, values.indexOf(name === 'pos' ? pos : (features[name] ?? ABSENT))),
  );
}

import { greatestIndex } from 'd3';
import { likeliest, readHeads } from '../extraction/probabilities';
import type { SyntaxModel } from '../runtime/pack';
import { integers, Matrix, membership } from '../runtime/tensor';
import { sentencesOf, type Word } from '../text/segment';
import { cutWindows } from '../text/windows';
import type { WordSpan } from '../text/words';
import { ABSENT, DEPENDENCIES, type Syntax, WORD_CLASSES } from './labels';
import { parserInput } from './parser-input';
import { bestTree } from './tree';

const MOST_SUBWORDS = 160;
const ROOT = DEPENDENCIES.indexOf('root');

/** The sentences, with any that is too long for the parser cut into parts. */
export function parsingUnits(words: readonly Word[], { subwords }: SyntaxModel): WordSpan[] {
  return sentencesOf(words).flatMap(({ first, last }) => {
    const own = words.slice(first, last + 1).map((word) => ({ ...word, sentence: 0 }));
    const parts = cutWindows(
      own,
      own.map(({ text }) => subwords.ofWord(text).length),
      MOST_SUBWORDS,
    );
    return parts.map((part) => ({ first: first + part.first, last: first + part.last }));
  });
}

export async function parseSentence({ subwords, graph }: SyntaxModel, words: readonly string[]): Promise<Syntax[]> {
  const { ids, shapes, owners } = parserInput(words, subwords);
  const output = await graph.run({
    ids: integers(ids),
    shapes: integers(shapes),
    membership: membership(owners, words.length + 1),
  });
  const [classes, arcs, relations] = [Matrix.of(output.classes), Matrix.of(output.arcs), Matrix.of(output.relations)];
  return bestTree(words.length, (word, head) => arcs.row(word)[head + 1]!).map((head, word) => {
    const { pos, ...features } = readHeads(WORD_CLASSES, classes.row(word));
    const scores = Array.from(relations.row(word * (words.length + 1) + head + 1)).with(
      ROOT,
      head < 0 ? Infinity : -Infinity,
    );
    const present = Object.entries(features)
      .map(([name, values]) => [name, likeliest(values)] as const)
      .filter(([, value]) => value !== ABSENT);
    return {
      pos: likeliest(pos),
      features: Object.fromEntries(present),
      head,
      dep: DEPENDENCIES[greatestIndex(scores)!]!,
    };
  });
}

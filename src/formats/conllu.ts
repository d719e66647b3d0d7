import type { Syntax } from '../syntax/labels';

export type TreebankWord = Syntax & { text: string };

/** The sentences of a CoNLL-U treebank, without multiword ranges, empty nodes or relation subtypes. */
export function readConllu(source: string): TreebankWord[][] {
  return source
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/).filter((line) => /^\d+\t/.test(line)))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(readWord));
}

function readWord(line: string): TreebankWord {
  const [, text, , pos, , features, head, dep] = line.split('\t');
  if (!text || !pos || !features || !head || !dep) throw new Error(`"${line}" has fewer than eight columns.`);
  return {
    text,
    pos,
    features: Object.fromEntries(
      features === '_' ? [] : features.split('|').map((feature) => feature.split('=') as [string, string]),
    ),
    head: Number(head) - 1,
    dep: dep.split(':')[0]!,
  };
}

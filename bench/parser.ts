/** npm run bench:parser FILE.conllu: the shipped parser on gold words, punctuation included. */
import { readFileSync } from 'node:fs';
import { mean } from 'd3';
import { readConllu, type TreebankWord } from '../src/formats/conllu';
import { openPackFolder } from '../src/runtime/node';
import { FEATURES, type Syntax } from '../src/syntax/labels';
import { parseSentence } from '../src/syntax/parse';

const file = process.argv[2];
if (!file) throw new Error('Name a CoNLL-U file.');
const model = (await (await openPackFolder('public/models')).syntax())!;
const words: [TreebankWord, Syntax][] = [];
for (const sentence of readConllu(readFileSync(file, 'utf8'))) {
  const parsed = await parseSentence(
    model,
    sentence.map(({ text }) => text),
  );
  sentence.forEach((gold, index) => words.push([gold, parsed[index]!]));
}

const MEASURES: Record<string, (gold: Syntax, found: Syntax) => boolean> = {
  UPOS: (gold, found) => gold.pos === found.pos,
  Features: (gold, found) => Object.keys(FEATURES).every((name) => gold.features[name] === found.features[name]),
  UAS: (gold, found) => gold.head === found.head,
  LAS: (gold, found) => gold.head === found.head && gold.dep === found.dep,
};
console.log(`${words.length} words`);
for (const [name, isRight] of Object.entries(MEASURES))
  console.log(`${name} ${mean(words, (pair) => Number(isRight(...pair)))!.toFixed(3)}`);

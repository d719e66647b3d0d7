/** npm run bench:attention FOLDER: the corpus view's figures for the gold pairs of a folder of .note files. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mean } from 'd3';
import { documentOfNote } from '../src/formats/note/document';
import { readNote } from '../src/formats/note/read';
import { type Case, casesOf, labelsIn, spread } from '../src/research/cases';
import { ASPECTS, sharesOf } from '../src/research/distributions';
import { Examiner } from '../src/research/examiner';
import { testFaithfulness } from '../src/research/faithfulness';
import { cueOf } from '../src/research/lemmas';
import { studyNote } from '../src/research/study';
import { calibration, confusion, kSweep, meanFall } from '../src/research/summaries';
import { openPackFolder } from '../src/runtime/node';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { models: { type: 'string', default: 'public/models' }, masked: { type: 'string', default: 'Infinity' } },
});
const folder = positionals[0] ?? 'corpus/dev';
const examiner = new Examiner(await openPackFolder(values.models), await openPackFolder('public/models'));
const isOrdered = ({ predicted }: Case) => predicted === 'BEFORE' || predicted === 'AFTER';
const fixed = (value: number) => value.toFixed(3);

const cases: Case[] = [];
for (const name of readdirSync(folder).filter((file) => file.endsWith('.note'))) {
  const document = documentOfNote(readNote(readFileSync(join(folder, name), 'utf8')));
  const own = await casesOf({ id: name, name, document }, (text, pairs) => studyNote(examiner, text, pairs));
  for (const item of spread(own.filter(isOrdered), Number(values.masked)))
    item.faithfulness = await testFaithfulness(examiner, { text: document.text, pair: item.pair }, 1);
  cases.push(...own);
}

const tested = cases.flatMap(({ faithfulness }) => faithfulness ?? []);
console.log(
  `${cases.length} pairs, ${cases.filter(isOrdered).length} predicted BEFORE or AFTER, ${tested.length} of them masked`,
);
console.log(
  `Words masked ${mean(tested, ({ words }) => words.length)!.toFixed(1)}, at a mean distance of`,
  ...(['top', 'random'] as const).map(
    (kind) => `${kind} ${mean(tested, ({ distances }) => distances[kind])!.toFixed(1)}`,
  ),
);
for (const place of ['input', 'head'] as const) {
  const falls = (['removed', 'random', 'kept'] as const).map((masking) => ({
    masking,
    ...meanFall(cases, place, masking),
  }));
  console.log(
    `Fall at the ${place}:`,
    ...falls.map(({ masking, fall, margin }) => `${masking} ${fixed(fall)} ± ${fixed(margin)},`),
    `ratio ${(falls[0]!.fall / falls[1]!.fall).toFixed(2)}`,
  );
}
for (const [name, valuesOf] of Object.entries({ ...ASPECTS, cues: cueOf })) {
  const shares = sharesOf(cases.filter(isOrdered), 'pair', valuesOf, false).slice(0, 8);
  console.log(
    `Kept for BEFORE and AFTER, ${name}:`,
    shares
      .map(
        ({ value, top, interval, base }) =>
          `${value} ${fixed(top)} (${interval.map(fixed).join(' to ')}; base ${fixed(base)})`,
      )
      .join(', '),
  );
}
confusion(cases).forEach((row, gold) =>
  console.log(
    `Gold ${labelsIn(cases)[gold]}:`,
    row.map(({ length }, predicted) => `${labelsIn(cases)[predicted]} ${length}`).join(', '),
  ),
);
console.log(
  'K sweep:',
  kSweep(cases)
    .map(({ k, accuracy, macroF1 }) => `${k}: accuracy ${fixed(accuracy)}, macro F1 ${fixed(macroF1)}`)
    .join('; '),
);
console.log(`Expected calibration error ${fixed(calibration(cases).expectedError)}`);

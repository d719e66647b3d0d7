/** npm run bench:accuracy [FOLDER]: the clinician's cases, and robustness over a folder of .note files. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor } from '../src/extraction/extractor';
import { readNote } from '../src/formats/note/read';
import { Interpretation } from '../src/reasoning/interpretation';
import { openPackFolder } from '../src/runtime/node';
import { entriesOf } from '../src/timeline/entries';
import { CLINICIAN_CASES } from './clinician-cases';
import { agreementOf, SAVED_AS } from './robustness';

const folder = process.argv[2] ?? 'corpus/dev';
const extractor = new Extractor(await openPackFolder('public/models'));
const extract = (text: string) => extractor.extract({ text, admission: null, discharge: null });

let right = 0;
for (const [sentence, expected] of CLINICIAN_CASES) {
  const entries = entriesOf(new Interpretation(await extract(sentence)));
  const wrong = Object.entries(expected).filter(
    ([words, status]) => entries.find(({ label }) => label.includes(words))?.status !== status,
  );
  if (wrong.length === 0) right++;
  else console.log(`Wrong: ${sentence} ${entries.map(({ label, status }) => `[${label}: ${status}]`).join(' ')}`);
}
console.log(`Clinician's cases: ${right} of ${CLINICIAN_CASES.length} right`);

const counts = Object.entries(SAVED_AS).map(([name, save]) => ({ name, save, shared: 0, total: 0 }));
for (const file of readdirSync(folder).filter((name) => name.endsWith('.note'))) {
  const { text } = readNote(readFileSync(join(folder, file), 'utf8'));
  const clean = await extract(text);
  for (const count of counts) {
    const { shared, total } = agreementOf(clean, await extract(count.save(text)));
    count.shared += shared;
    count.total += total;
  }
}
for (const { name, shared, total } of counts)
  console.log(`Events and days with ${name}: F1 ${((2 * shared) / total).toFixed(3)}`);

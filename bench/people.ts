/** npm run bench:people -- GOLD [PACK]: entity and link figures on a corpus that people labelled by other guidelines. */
import { annotatedNotes } from '../src/cli/annotated';
import { inverse, type Relation } from '../src/document/labels';
import { labelOf } from '../src/document/schemes';
import { sharedLength } from '../src/document/spans';
import type { Document, Entity } from '../src/document/types';
import { Extractor } from '../src/extraction/extractor';
import { openPackFolder } from '../src/runtime/node';
import { scoreNotes } from '../src/scoring/i2b2-score';

const [gold, models = 'public/models'] = process.argv.slice(2);
if (!gold) throw new Error('Name a folder of annotated notes.');
const extractor = new Extractor(await openPackFolder(models));
const pairs: [gold: Document, found: Document][] = [];
for await (const { document } of annotatedNotes([gold]))
  pairs.push([document, await extractor.extract({ text: document.text, admission: null, discharge: null })]);

const fixed = (value: number | null) => value?.toFixed(3);
const { events, times, links } = scoreNotes(pairs);
for (const [name, { precision, recall, f1 }] of Object.entries({ events, times, 'links with closure': links }))
  console.log(`${name}: precision ${fixed(precision)}, recall ${fixed(recall)}, F1 ${fixed(f1)}`);

const isClinical = ({ type }: Entity) => ['PROBLEM', 'TEST', 'TREATMENT'].includes(type);
const [recall, precision] = [0, 1].map((side) => {
  const met = pairs.flatMap((pair) =>
    pair[side]!.entities.filter(isClinical).map((entity) =>
      pair[1 - side]!.entities.some((other) => other.type === entity.type && sharedLength(entity, other) > 0),
    ),
  );
  return met.filter(Boolean).length / met.length;
}) as [number, number];
if (recall > 0)
  console.log(
    `problems, tests and treatments of the same type: precision ${fixed(precision)}, recall ${fixed(recall)}, F1 ${fixed((2 * precision * recall) / (precision + recall))}`,
  );

const judged = pairs.flatMap(([expected, found]) => {
  const stated = new Map<string, Relation>();
  for (const link of expected.links)
    stated
      .set(`${link.from} ${link.to}`, labelOf(link).coarse)
      .set(`${link.to} ${link.from}`, inverse(labelOf(link).coarse));
  const partners = new Map(
    found.entities.map((entity) => [
      entity.id,
      expected.entities.find((other) => other.tag === entity.tag && sharedLength(entity, other) > 0)?.id,
    ]),
  );
  return found.links.flatMap(({ from, to, type }) => {
    const truth = stated.get(`${partners.get(from)} ${partners.get(to)}`);
    return truth ? { truth, type } : [];
  });
});
const shareOf = (holds: (link: (typeof judged)[number]) => boolean) =>
  fixed(judged.filter(holds).length / judged.length);
console.log(
  `${judged.length} pairs that both link: ${shareOf(({ truth, type }) => truth === type)} have the same label, and ${shareOf(({ truth }) => truth === 'OVERLAP')} overlap in gold`,
);

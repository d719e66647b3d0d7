import fc from 'fast-check';
import { typedEntity } from '../../src/document/decisions';
import { ENTITY_TYPES, EXPERIENCERS, MODALITIES, POLARITIES, TIME_MODS } from '../../src/document/labels';
import { SCHEME_IDS, SCHEMES } from '../../src/document/schemes';
import { inTextOrder, spanOf } from '../../src/document/spans';
import { pairKey } from '../../src/document/standing';
import { ANCHORS, type Document, type Entity, type Link } from '../../src/document/types';

const WORDS = [
  'fever',
  'CT',
  '😊',
  'naïve',
  '<b>',
  '&amp;',
  ']]>',
  '"q"',
  "it's",
  '=1+1',
  '3/5/2019',
  '𝒳-ray',
  '</TEXT>',
];
const GAPS = [' ', ' ', ' ', '  ', '\n', '\r\n', '\r\n\r\n', '\t', '\n  ', '\r'];
const VALUES = ['', '2019-03-05', '2019', '2019-03-05T08:30', 'TMO', 'P3D', 'RPT8H', 'R3'];

const anyEntity = fc.record({
  parts: fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 1, maxLength: 3 }),
  type: fc.constantFrom(...ENTITY_TYPES),
  polarity: fc.constantFrom(...POLARITIES),
  modality: fc.constantFrom(...MODALITIES),
  experiencer: fc.constantFrom(...EXPERIENCERS),
  value: fc.constantFrom(...VALUES),
  mod: fc.constantFrom(...TIME_MODS),
});

/** Notes with emoji, CRLF and markup; spans that nest, cross and have gaps; and links of any scheme. */
export const anyDocument: fc.Arbitrary<Document> = fc
  .record({
    words: fc.array(fc.tuple(fc.constantFrom(...GAPS), fc.constantFrom(...WORDS)), {
      minLength: 1,
      maxLength: 24,
      size: 'max',
    }),
    entities: fc.array(anyEntity, { maxLength: 7 }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { maxLength: 8 }),
    scheme: fc.constantFrom(...SCHEME_IDS),
    dates: fc.constantFrom([null, null], ['2019-03-04', '2019-03-09'], [null, '2019-03-09']),
  })
  .map(({ words, scheme: chosen, dates: [admission, discharge], ...given }) => {
    let text = '';
    const places = words.map(([gap, word]) => [(text += gap).length, (text += word).length] as const);
    const entities = given.entities.map(({ parts, type, ...attributes }, index): Entity => {
      // Fragments are a word apart at least, since brat could not tell them from a span broken at a line.
      const covered = [
        ...new Set(
          parts.flatMap(([first, more]) =>
            [0, 1, 2].slice(0, more + 1).map((offset) => (first + offset) % places.length),
          ),
        ),
      ];
      const span = spanOf(
        covered.map((word) => [places[word]![0], covered.includes(word + 1) ? places[word + 1]![0] : places[word]![1]]),
      );
      return typedEntity(
        { ...attributes, ...span, id: `x${index}`, confidence: 1, sources: [], review: 'imported' },
        type,
      );
    });
    const [ids, { labels }] = [[...entities.map(({ id }) => id), ...ANCHORS], SCHEMES[chosen]];
    const scheme = chosen === 'chartline' ? undefined : chosen;
    const links = given.links
      .map(([from, to, label], index): Link => ({
        id: `y${index}`,
        from: ids[from % ids.length]!,
        to: ids[to % ids.length]!,
        type: labels[label % labels.length]!.name,
        scheme,
        confidence: 1,
        sources: [],
        readings: {},
        review: 'imported',
      }))
      .filter(
        (link, index, all) =>
          link.from !== link.to && all.findIndex((other) => pairKey(other) === pairKey(link)) === index,
      );
    return { text, admission: admission!, discharge: discharge!, scheme, entities: entities.sort(inTextOrder), links };
  });

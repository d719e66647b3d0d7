import { Extractor } from '../extraction/extractor';
import { likeliest } from '../extraction/probabilities';
import { Interpretation } from '../reasoning/interpretation';
import { Examiner } from '../research/examiner';
import { openPackFolder, SHIPPED_MODELS } from '../runtime/node';
import { type ExtractFlags, notesIn } from './inputs';
import { print } from './report';

const DIGITS = 6;

/** One line for each link that `extract` prints. K changes the probabilities and the words kept, not which links there are. */
export async function explain(files: string[], flags: ExtractFlags & { k?: number }): Promise<void> {
  const pack = await openPackFolder(flags.models);
  const extractor = new Extractor(pack);
  const examiner = new Examiner(pack, await openPackFolder(SHIPPED_MODELS));
  const { k = pack.manifest.k } = flags;
  for await (const { id, ...note } of notesIn(files, flags)) {
    const document = await extractor.extract(note, flags);
    const { entities, links, setAsideLinks } = new Interpretation(document);
    const byId = new Map(entities.map((entity) => [entity.id, entity]));
    for (const { id: link, from, to, type } of links.filter((other) => !setAsideLinks.has(other.id))) {
      const { probabilities, words, attention, topK, path, scorers } = await examiner.evidence({
        text: document.text,
        pair: [byId.get(from)!, byId.get(to)!],
        k,
      });
      const record = {
        ...{ id, link, from, to, type, k, predicted: likeliest(probabilities), probabilities },
        words: words.map(({ text, start, end, pos, features, head, dep, seen }) => ({
          text,
          start,
          end,
          pos,
          features,
          head,
          dep,
          seen,
        })),
        ...{ attention, topK, path, scorers },
      };
      await print(
        `${JSON.stringify(record, (_, value: unknown) => (typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(DIGITS)) : value))}\n`,
      );
    }
  }
}

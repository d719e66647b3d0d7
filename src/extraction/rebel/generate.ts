import { ENTITY_TYPES, inverse, type Relation, RELATIONS } from '../../document/labels';
import type { Distribution, StayDates } from '../../document/types';
import type { Model } from '../../runtime/pack';
import type { Word } from '../../text/segment';
import type { WordSpan } from '../../text/words';
import type { Checkpoint } from '../encode';
import type { Mention, ScoredMention } from '../heads';
import { distribution } from '../probabilities';
import { rebelChunks } from './chunks';
import { chunkDecoder } from './decoder';
import { draft } from './draft';
import { type Hypothesis, search, searchWithDrafts } from './search';

const CHUNKS_PER_BATCH = 8;
/** A longer draft saves runs, but wastes more steps after a wrong guess. */
const DRAFT_STEPS = 8;

/** A generated triplet, turned round so that it reads in text order. */
export interface GeneratedPair {
  from: ScoredMention;
  to: ScoredMention;
  relation: Relation;
  probabilities: Distribution<Relation>;
}

export interface Generated {
  mentions: ScoredMention[];
  pairs: GeneratedPair[];
}

export interface Decoding {
  beams?: number;
  /** The tagger's spans. Greedy decoding drafts its steps from them, which needs a decoder that `takesDrafts`. */
  tagged?: readonly Mention[];
  chunksPerBatch?: number;
}

/** Yields what each batch of chunks adds, in text order. */
export async function* generate(
  model: Model,
  words: readonly Word[],
  dates: StayDates,
  checkpoint: Checkpoint,
  { beams = 1, tagged, chunksPerBatch = CHUNKS_PER_BATCH }: Decoding = {},
): AsyncGenerator<Generated> {
  const chunks = rebelChunks(words, model.subwords, dates);
  for (let done = 0; done < chunks.length; done += chunksPerBatch) {
    const batch = chunks.slice(done, done + chunksPerBatch);
    const onStep = (share: number) => checkpoint((done + share * batch.length) / chunks.length);
    onStep(0);
    const decoder = await chunkDecoder(model, batch);
    const searching =
      tagged && beams === 1
        ? searchWithDrafts(decoder, drafter(batch, tagged), onStep)
        : search(decoder, beams, onStep);
    const outputs = (await searching.finally(decoder.free)).map((best) => readOutput(best, batch[best.chunk]!.first));
    yield {
      mentions: outputs.flatMap(({ mentions }) => mentions),
      pairs: outputs.flatMap(({ pairs }) => pairs),
    };
  }
}

function drafter(chunks: readonly WordSpan[], tagged: readonly Mention[]) {
  const within = chunks.map((chunk) =>
    tagged
      .filter(({ first, last }) => first >= chunk.first && last <= chunk.last)
      .map(({ first, last, type }) => ({ first: first - chunk.first, last: last - chunk.first, type })),
  );
  return ({ chunk, parse }: Hypothesis<unknown>) =>
    draft(parse, within[chunk]!, chunks[chunk]!.last - chunks[chunk]!.first + 1, DRAFT_STEPS);
}

function readOutput({ parse, decisions }: Hypothesis<unknown>, offset: number): Generated {
  const [firsts, types, phrases] = (['first', 'type', 'phrase'] as const).map((kind) =>
    decisions.filter(({ expects }) => expects === kind),
  );
  const mentions = parse.mentions.map(({ first, last, type }, index) => {
    const confidence = [firsts![index]!, types![index]!].reduce(
      (product, { probabilities, option }) => product * probabilities[option]!,
      1,
    );
    return {
      first: first + offset,
      last: last + offset,
      type,
      confidence,
      types: distribution(ENTITY_TYPES, types![index]!.probabilities),
    };
  });
  const pairs = parse.triplets.map(({ head, tail, relation }, index) => {
    const backwards = distribution(RELATIONS, phrases![index]!.probabilities);
    const probabilities = { ...backwards, BEFORE: backwards.AFTER, AFTER: backwards.BEFORE };
    return { from: mentions[tail]!, to: mentions[head]!, relation: inverse(relation), probabilities };
  });
  return { mentions, pairs };
}

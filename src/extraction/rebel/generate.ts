import { ENTITY_TYPES, inverse, type Relation, RELATIONS } from '../../document/labels';
import type { Distribution, StayDates } from '../../document/types';
import type { Model } from '../../runtime/pack';
import type { Word } from '../../text/segment';
import type { Checkpoint } from '../encode';
import type { ScoredMention } from '../heads';
import { distribution } from '../probabilities';
import { rebelChunks } from './chunks';
import { chunkDecoder } from './decoder';
import { type Hypothesis, search } from './search';

const CHUNKS_PER_BATCH = 8;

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

/** Yields what each batch of chunks adds, in text order. */
export async function* generate(
  model: Model,
  words: readonly Word[],
  dates: StayDates,
  beams: number,
  checkpoint: Checkpoint,
  chunksPerBatch = CHUNKS_PER_BATCH,
): AsyncGenerator<Generated> {
  const chunks = rebelChunks(words, model.subwords, dates);
  for (let done = 0; done < chunks.length; done += chunksPerBatch) {
    const batch = chunks.slice(done, done + chunksPerBatch);
    const onStep = (share: number) => checkpoint((done + share * batch.length) / chunks.length);
    onStep(0);
    const decoder = await chunkDecoder(model, batch);
    const outputs = (await search(decoder, beams, onStep).finally(decoder.free)).map((best) =>
      readOutput(best, batch[best.chunk]!.first),
    );
    yield {
      mentions: outputs.flatMap(({ mentions }) => mentions),
      pairs: outputs.flatMap(({ pairs }) => pairs),
    };
  }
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

import { least } from 'd3';
import { PLAIN_FACT } from '../document/decisions';
import type { EventEntity } from '../document/types';
import type { WORD_HEADS } from './heads';
import { likeliest, type Readings } from './probabilities';

type Attributes = Pick<EventEntity, keyof typeof PLAIN_FACT>;

/** Chosen on the dev notes. Showing a plan as a fact misleads more than the reverse, so a fact needs more than even odds. */
const LEAST_FOR_FACT = 0.5;

const NAMES = Object.keys(PLAIN_FACT) as (keyof Attributes)[];

/** Each attribute's likeliest value. If those make a plain fact that is too doubtful, the weakest of them gives way. */
export function attributesOf(read: Readings<typeof WORD_HEADS>): Attributes {
  const shareOf = (name: keyof Attributes) => (read[name] as Record<string, number>)[PLAIN_FACT[name]]!;
  const attributes = {
    polarity: likeliest(read.polarity),
    modality: likeliest(read.modality),
    experiencer: likeliest(read.experiencer),
  };
  const isPlain = NAMES.every((name) => attributes[name] === PLAIN_FACT[name]);
  if (!isPlain || NAMES.reduce((product, name) => product * shareOf(name), 1) >= LEAST_FOR_FACT) return attributes;
  const weakest = least(NAMES, shareOf)!;
  return { ...attributes, [weakest]: likeliest<string>({ ...read[weakest], [PLAIN_FACT[weakest]]: 0 }) };
}

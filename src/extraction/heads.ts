import {
  ENTITY_TYPES,
  type EntityType,
  EXPERIENCERS,
  EXTENTS,
  MODALITIES,
  POINT_ORDERS,
  POLARITIES,
  RELATIONS,
  ZONES,
} from '../document/labels';
import type { Distribution } from '../document/types';
import { SECTIONS } from '../text/sections';
import type { WordSpan } from '../text/words';
import { MARKERS } from './rebel/markers';
import { RUN_WORDS } from './wisteria/pair-input';

/** An entity as the models see it. */
export interface Mention extends WordSpan {
  type: EntityType;
}

export interface ScoredMention extends Mention {
  confidence: number;
  /** A model's probability for each type. */
  types?: Distribution<EntityType>;
}

export const TAGS = ['O', ...ENTITY_TYPES.flatMap((type) => [`B-${type}`, `I-${type}`])];

/** Classifiers over each word. A graph returns their scores side by side, in this order. */
export const WORD_HEADS = {
  tag: TAGS,
  polarity: POLARITIES,
  modality: MODALITIES,
  experiencer: EXPERIENCERS,
  startZone: ZONES,
  endZone: ZONES,
  extent: EXTENTS,
} as const;

/** Classifiers over each pair. `startEnd` sets the first entity's start against the second's end. */
export const PAIR_HEADS = {
  relation: RELATIONS,
  startStart: POINT_ORDERS,
  startEnd: POINT_ORDERS,
  endStart: POINT_ORDERS,
  endEnd: POINT_ORDERS,
} as const;

/** Everything whose order the weights depend on. */
export const MODEL_LABELS = {
  sections: SECTIONS,
  word: WORD_HEADS,
  pair: PAIR_HEADS,
  markers: MARKERS,
  runWords: RUN_WORDS,
};

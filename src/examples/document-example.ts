/** Examples from any annotated note. Its links are sparse, so a pair that nobody decided on teaches nothing. */
import { standing } from '../document/standing';
import type { Document, Entity } from '../document/types';
import { encoderWindows } from '../extraction/encoder-input';
import { PAIR_HEADS } from '../extraction/heads';
import { decidedLabel, inverseOf, type LearnableScheme, relationsOf } from '../extraction/pack-labels';
import { pairInput } from '../extraction/wisteria/pair-input';
import { segment } from '../text/segment';
import type { Subwords } from '../text/subwords';
import { labelledMentions } from './mentions';
import { IGNORED, wordTargetsOf } from './targets';

type Typed = Exclude<Entity, { tag: 'OTHER' }>;

/** Spans that nobody has decided on count as they were suggested. A discontinuous span counts as its first part. */
export function typedEntities(document: Document): Typed[] {
  return standing(document)
    .entities.filter((entity) => entity.tag !== 'OTHER')
    .map((entity) => ({ ...entity, end: entity.fragments?.[0]?.[1] ?? entity.end }));
}

export function documentExample(document: Document, subwords: Subwords, scheme: LearnableScheme) {
  const words = segment(document.text);
  const mentions = labelledMentions(typedEntities(document), words);
  const indices = new Map(mentions.map(({ entity }, index) => [entity.id, index]));
  const relations = relationsOf(scheme);
  const inverses = new Map(relations.map((name) => [name, inverseOf(name, scheme)]));
  const directed = (a: number, b: number, label: string) => ({
    entities: [a, b],
    ...pairInput(words, mentions[a]!, mentions[b]!),
    targets: Object.keys(PAIR_HEADS).map((head) => (head === 'relation' ? relations.indexOf(label) : IGNORED)),
  });
  return {
    windows: encoderWindows(words, subwords),
    hiddenId: subwords.unknown,
    isSparse: true,
    wordTargets: wordTargetsOf(words, mentions, ({ entity }) => (entity.tag === 'EVENT' ? entity : {})),
    spans: mentions.map(({ first, last }) => [first, last]),
    pairs: document.links.flatMap((link) => {
      const [a, b, label] = [indices.get(link.from), indices.get(link.to), decidedLabel(link, scheme)];
      if (a === undefined || b === undefined || a === b || !label || !inverses.has(label)) return [];
      const [stated, turned] = [directed(a, b, label), directed(b, a, inverses.get(label)!)];
      return { backbone: true, forward: a < b ? stated : turned, backward: a < b ? turned : stated };
    }),
  };
}

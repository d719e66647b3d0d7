import { type Engine, isTimeType, LINK_TYPES, RELATIONS } from '../document/labels';
import type { Entity, Link, Source } from '../document/types';
import { firstIndexWhere, offsetsOf } from '../text/words';
import type { Expression } from '../time/spot';
import { cuedAttributes } from './cues';
import type { EncodedNote } from './encode';
import type { ScoredMention } from './heads';
import { candidatePairs } from './pairs';
import { distribution, likeliest } from './probabilities';
import type { Generated, GeneratedPair } from './rebel/generate';
import { readSpan } from './tagger';
import { isFalseTime, withGrammar } from './time-mentions';
import type { PairReading } from './wisteria/classify';

/** Chosen on the dev notes. */
const LEAST_CONFIDENCE_TO_ADD = 0.6;
const REBEL_WEIGHT = 0.25;

interface Found extends ScoredMention {
  id: string;
  sources: Source[];
}

export interface FoundPair {
  id: string;
  spans: [Found, Found];
  wisteria?: PairReading;
  rebel?: GeneratedPair;
}

/** What the engines have found in one note so far. An id, once given, stays with its entity or pair. */
export class Findings {
  private readonly mentions: Found[] = [];
  private readonly pairs = new Map<string, FoundPair>();
  private readonly counts = { E: 0, T: 0 };

  constructor(
    private readonly note: EncodedNote,
    private readonly expressions: readonly Expression[],
  ) {}

  addTagged(mentions: readonly ScoredMention[]): void {
    for (const { byModel, byGrammar, ...mention } of withGrammar(mentions, this.expressions, this.note.words)) {
      this.add(mention, [...(byModel ? (['wisteria'] as const) : []), ...(byGrammar ? (['grammar'] as const) : [])]);
    }
  }

  /** REBEL's entities confirm those that they overlap. The others are added, if it is `alone` or sure enough. */
  addGenerated({ mentions, pairs }: Generated, alone: boolean): void {
    const matches = new Map<ScoredMention, Found>();
    for (const mention of mentions) {
      const known = this.mentions[this.slotOf(mention)];
      if (known && known.first <= mention.last) {
        if (isTimeType(known.type) !== isTimeType(mention.type)) continue;
        if (!known.sources.includes('rebel')) known.sources = [...known.sources, 'rebel'];
        matches.set(mention, known);
      } else if (
        alone ||
        (mention.confidence >= LEAST_CONFIDENCE_TO_ADD && !isFalseTime(mention, this.expressions, this.note.words))
      )
        matches.set(mention, this.add(mention, ['rebel']));
    }
    for (const pair of pairs) {
      const [from, to] = [matches.get(pair.from), matches.get(pair.to)];
      if (from && to && from !== to) this.pairOf(from, to).rebel ??= pair;
    }
  }

  /** The pairs that WISTERIA has yet to read: its own candidates, and any that REBEL proposed. */
  unreadPairs(): FoundPair[] {
    for (const [a, b] of candidatePairs(this.mentions)) this.pairOf(this.mentions[a]!, this.mentions[b]!);
    return this.pairsInTextOrder().filter((pair) => !pair.wisteria);
  }

  entities(): Entity[] {
    return this.mentions.map(({ id, type, confidence, sources, ...span }) => {
      const read = readSpan(this.note.logits, span);
      const stay = { start: read.startZone, end: read.endZone, lasting: read.extent.LASTING };
      const common = { id, ...offsetsOf(this.note.words, span), confidence, sources, stay };
      if (isTimeType(type)) return { ...common, tag: 'TIMEX3', type, value: null, mod: 'NA' };
      return {
        ...common,
        tag: 'EVENT',
        type,
        polarity: likeliest(read.polarity),
        modality: likeliest(read.modality),
        experiencer: likeliest(read.experiencer),
        ...cuedAttributes(this.note.words, span, type),
      };
    });
  }

  links(): Link[] {
    return this.pairsInTextOrder().flatMap((pair) => linkOf(pair) ?? []);
  }

  private pairsInTextOrder(): FoundPair[] {
    return [...this.pairs.values()].sort(
      ({ spans: p }, { spans: q }) => p[0].first - q[0].first || p[1].first - q[1].first,
    );
  }

  private slotOf(mention: ScoredMention): number {
    return firstIndexWhere(this.mentions, (known) => known.last >= mention.first);
  }

  private add(mention: ScoredMention, sources: Source[]): Found {
    const prefix = isTimeType(mention.type) ? 'T' : 'E';
    const found = { ...mention, id: `${prefix}${this.counts[prefix]++}`, sources };
    this.mentions.splice(this.slotOf(mention), 0, found);
    return found;
  }

  private pairOf(from: Found, to: Found): FoundPair {
    const key = `${from.id} ${to.id}`;
    if (!this.pairs.has(key)) this.pairs.set(key, { id: `L${this.pairs.size}`, spans: [from, to] });
    return this.pairs.get(key)!;
  }
}

/** Where the engines differ, the answer with more of their weighted probability stands. */
function linkOf({ id, spans, wisteria, rebel }: FoundPair): Link | null {
  const readings: Link['readings'] = {
    ...(wisteria && { wisteria: likeliest(wisteria.relation) }),
    ...(rebel && { rebel: rebel.relation }),
  };
  const weight = !rebel ? 0 : wisteria ? REBEL_WEIGHT : 1;
  const mixed = distribution(
    RELATIONS,
    RELATIONS.map(
      (label) => weight * (rebel?.probabilities[label] ?? 0) + (1 - weight) * (wisteria?.relation[label] ?? 0),
    ),
  );
  const answer = Object.values(readings).reduce((best, other) => (mixed[other] > mixed[best] ? other : best));
  const type = LINK_TYPES.find((label) => label === answer);
  if (!type) return null;
  const sources = (Object.keys(readings) as Engine[]).filter((engine) => readings[engine] === type);
  const link: Link = { id, from: spans[0].id, to: spans[1].id, type, confidence: mixed[type], sources, readings };
  if (!wisteria) return link;
  const { startStart, startEnd, endStart, endEnd } = wisteria;
  return { ...link, points: { startStart, startEnd, endStart, endEnd } };
}

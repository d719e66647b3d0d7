import { EVENT_TYPES, type EventType, isTimeType } from '../document/labels';
import { greatest } from 'd3';
import type { SchemeId } from '../document/schemes';
import type { Entity, Link, Source } from '../document/types';
import { firstIndexWhere, offsetsOf } from '../text/words';
import type { Expression } from '../time/spot';
import { cuedAttributes } from './cues';
import type { EncodedNote } from './encode';
import type { ScoredMention } from './heads';
import { linkOf, type ReadPair } from './links';
import { candidatePairs } from './pairs';
import { likeliest } from './probabilities';
import type { Generated } from './rebel/generate';
import { readSpan } from './tagger';
import { isFalseTime, withGrammar } from './time-mentions';

/** Chosen on the dev notes. */
const LEAST_CONFIDENCE_TO_ADD = 0.4;
const REBEL_TYPE_WEIGHT = 0.4;

interface Found extends ScoredMention {
  id: string;
  sources: Source[];
}

/** What the engines have found in one note so far. An id, once given, stays with its entity or pair. */
export class Findings {
  private readonly mentions: Found[] = [];
  private readonly pairs = new Map<string, ReadPair>();
  private readonly counts = { E: 0, T: 0 };

  constructor(
    private readonly note: EncodedNote,
    private readonly expressions: readonly Expression[],
    private readonly readsPositions = true,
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
        if (!known.sources.includes('rebel')) confirm(known, mention);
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
  unreadPairs(): ReadPair[] {
    for (const [a, b] of candidatePairs(this.mentions)) this.pairOf(this.mentions[a]!, this.mentions[b]!);
    return this.pairsInTextOrder().filter((pair) => !pair.wisteria);
  }

  entities(): Entity[] {
    return this.mentions.map(({ id, type, confidence, sources, ...span }) => {
      const read = readSpan(this.note.logits, span);
      const stay = { start: read.startZone, end: read.endZone, lasting: read.extent.LASTING };
      const common = {
        id,
        ...offsetsOf(this.note.words, span),
        confidence,
        sources,
        ...(this.readsPositions && { stay }),
      };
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

  links(scheme?: SchemeId): Link[] {
    const links = this.pairsInTextOrder().flatMap((pair) => linkOf(pair, this.readsPositions) ?? []);
    return scheme ? links.map((link) => ({ ...link, scheme })) : links;
  }

  private pairsInTextOrder(): ReadPair[] {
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

  private pairOf(from: Found, to: Found): ReadPair {
    const key = `${from.id} ${to.id}`;
    if (!this.pairs.has(key)) this.pairs.set(key, { id: `L${this.pairs.size}`, spans: [from, to] });
    return this.pairs.get(key)!;
  }
}

/** An event takes the type with most of the two engines' weighted probability. */
function confirm(known: Found, { types: generated }: ScoredMention): void {
  const { types: tagged } = known;
  known.sources = [...known.sources, 'rebel'];
  if (isTimeType(known.type) || !tagged || !generated) return;
  const shareOf = (type: EventType) => (1 - REBEL_TYPE_WEIGHT) * tagged[type] + REBEL_TYPE_WEIGHT * generated[type];
  const type = greatest(EVENT_TYPES, shareOf)!;
  Object.assign(known, { type, confidence: shareOf(type) });
}

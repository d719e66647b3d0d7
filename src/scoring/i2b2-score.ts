/** Scores in the manner of the i2b2 2012 organisers' script. docs/formats.md lists where it departs. */
import { sum } from 'd3';
import { labelOf, type SchemeId } from '../document/schemes';
import { sharedLength } from '../document/spans';
import { type Document, type Entity, isAnchor, quoteOf } from '../document/types';
import { Interpretation } from '../reasoning/interpretation';
import { knowledgeOf } from '../reasoning/knowledge';
import { translate } from '../reasoning/translate';
import { type Figures, figuresOf, share, type Tally } from './measures';
import { type Stated, TimeGraph } from './time-graph';
import { sameValue } from './time-values';

export const SPAN_MATCHES = ['overlap', 'exact', 'partial'] as const;
/** After TempEval-3's own way: the original links or their closure, for the system and then for gold. */
export const LINK_MODES = ['tempeval3', 'oo', 'oc', 'cc'] as const;

export interface ScoreOptions {
  match?: (typeof SPAN_MATCHES)[number];
  links?: (typeof LINK_MODES)[number];
}

export interface SpanScores extends Figures {
  /** The share that is right, among the gold spans that were found and among all of them. */
  attributes: Record<string, { ofMatched: number | null; ofGold: number | null }>;
}

export interface Scores {
  notes: number;
  events: SpanScores;
  times: SpanScores;
  links: Figures;
}

const ATTRIBUTES = { EVENT: ['type', 'polarity', 'modality'], TIMEX3: ['type', 'value', 'mod'] } as const;

export function scoreNotes(
  pairs: readonly (readonly [gold: Document, system: Document])[],
  options: ScoreOptions = {},
): Scores {
  const notes = pairs.map(([gold, system]) => scoreNote(new Interpretation(gold), new Interpretation(system), options));
  const spanScores = (tag: keyof typeof ATTRIBUTES): SpanScores => {
    const figures = figuresOf(notes.map((note) => note[tag].tally));
    const matches = notes.flatMap((note) => note[tag].matches);
    const attributes = ATTRIBUTES[tag].map((name) => {
      const right = matches.filter(([gold, system]) => sameAttribute(gold, system, name)).length;
      return [name, { ofMatched: share(right, matches.length), ofGold: share(right, figures.gold) }] as const;
    });
    return { ...figures, attributes: Object.fromEntries(attributes) };
  };
  return {
    notes: notes.length,
    events: spanScores('EVENT'),
    times: spanScores('TIMEX3'),
    links: figuresOf(notes.map(({ links }) => links)),
  };
}

function sameAttribute(gold: Entity, system: Entity, name: string): boolean {
  if (name === 'value' && gold.tag === 'TIMEX3' && system.tag === 'TIMEX3') return sameValue(gold, system);
  if (name === 'type' && gold.label && system.label) return gold.label === system.label;
  return gold[name as keyof Entity] === system[name as keyof Entity];
}

function scoreNote(
  gold: Interpretation,
  system: Interpretation,
  { match = 'overlap', links = 'tempeval3' }: ScoreOptions,
) {
  const wordsOf = (entity: Entity) =>
    quoteOf(gold.document, entity)
      .split(' ')
      .filter((word) => /[\p{L}\p{N}]/u.test(word))
      .join(' ');
  const credit = (a: Entity, b: Entity) =>
    match === 'overlap' || wordsOf(a) === wordsOf(b) ? 1 : match === 'partial' ? 0.5 : 0;
  const partners = (own: Entity[], others: Entity[]) =>
    own.flatMap((entity) => {
      const overlapping = others.filter(
        (other) => sharedLength(entity, other) > 0 || (entity.start === other.start && entity.end === other.end),
      );
      // Among nested spans, the first that overlaps need not be the one that is the same.
      const partner =
        overlapping.find(({ start, end }) => start === entity.start && end === entity.end) ??
        overlapping.find((other) => credit(entity, other) > 0);
      return partner ? [[entity, partner] as const] : [];
    });
  const goldIds = new Map<string, string>();
  const spans = (tag: Entity['tag']) => {
    const [expected, found] = [gold, system].map((side) =>
      side.entities
        .filter((entity) => entity.tag === tag)
        .map((entity) => (entity.tag === 'TIMEX3' ? { ...entity, ...side.valueOf(entity) } : entity)),
    ) as [Entity[], Entity[]];
    const [matches, backwards] = [partners(expected, found), partners(found, expected)];
    for (const [own, partner] of backwards) goldIds.set(own.id, partner.id);
    const [recalled, right] = [matches, backwards].map((list) => sum(list, ([a, b]) => credit(a, b))) as [
      number,
      number,
    ];
    return { matches, tally: { gold: expected.length, system: found.length, recalled, right } };
  };
  const tagged = { EVENT: spans('EVENT'), TIMEX3: spans('TIMEX3'), OTHER: spans('OTHER') };
  const inGold = (id: string) => (isAnchor(id) ? id : (goldIds.get(id) ?? `unmatched ${id}`));
  const scheme = gold.document.scheme ?? 'chartline';
  const found = mergedLinks(system, scheme).map(({ from, to, type }) => ({ from: inGold(from), to: inGold(to), type }));
  return { ...tagged, links: linkTally(new TimeGraph(mergedLinks(gold, scheme)), new TimeGraph(found), links) };
}

/** The links under three labels. Against i2b2's gold those are i2b2's, whose BEFORE takes in what goes on. */
function mergedLinks(interpretation: Interpretation, goldScheme: SchemeId): Stated[] {
  const knowledge = knowledgeOf(interpretation);
  return interpretation.links
    .filter(({ id, review }) => review || !interpretation.setAsideLinks.has(id))
    .sort((a, b) => (b.review ? 2 : b.confidence) - (a.review ? 2 : a.confidence))
    .flatMap((link) => (goldScheme.startsWith('i2b2') ? (translate(link, 'i2b2', knowledge(link)) ?? []) : link))
    .map((link) => ({ from: link.from, to: link.to, type: labelOf(link).coarse }))
    .filter(({ type }) => type !== 'VAGUE');
}

function linkTally(gold: TimeGraph, system: TimeGraph, mode: (typeof LINK_MODES)[number]): Tally {
  const keyOf = ({ from, to, type }: Stated) =>
    JSON.stringify(type === 'OVERLAP' ? [type, ...[from, to].sort()] : type === 'BEFORE' ? [from, to] : [to, from]);
  const checked = (own: TimeGraph, other: TimeGraph) => {
    const counted = mode === 'tempeval3' ? own.reduced : mode === 'cc' ? own.closure() : own.stated;
    const stated = new Set(other.stated.map(keyOf));
    const holds = (link: Stated) =>
      (mode !== 'cc' && stated.has(keyOf(link))) || (mode !== 'oo' && other.relation(link.from, link.to) === link.type);
    return [counted.length, counted.filter(holds).length] as const;
  };
  const [[expected, recalled], [found, right]] = [checked(gold, system), checked(system, gold)];
  return { gold: expected, system: found, recalled, right };
}

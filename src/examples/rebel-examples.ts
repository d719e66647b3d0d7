import { inverse, type Relation } from '../document/labels';
import type { Document, Note } from '../document/types';
import type { Mention } from '../extraction/heads';
import { decidedLabel } from '../extraction/pack-labels';
import { backbonePairs } from '../extraction/pairs';
import { rebelChunks } from '../extraction/rebel/chunks';
import { advance, decoderToken, nextChoice, optionTowards, START, type Triplet } from '../extraction/rebel/grammar';
import { relationOf } from '../formats/note/positions';
import type { LabelledNote } from '../formats/note/read';
import { segment } from '../text/segment';
import type { Subwords } from '../text/subwords';
import type { TextSpan } from '../text/words';
import { typedEntities } from './document-example';
import { labelledMentions } from './mentions';

/** One example per chunk of the note. */
export function rebelExamples(note: LabelledNote, subwords: Subwords) {
  return chunkExamples(note, note.entities, relationOf, subwords);
}

export function rebelDocumentExamples(document: Document, subwords: Subwords) {
  const relations = new Map<string, Relation>();
  for (const link of document.links) {
    const relation = decidedLabel(link, 'chartline') as Relation | undefined;
    if (relation) relations.set(`${link.from} ${link.to}`, relation).set(`${link.to} ${link.from}`, inverse(relation));
  }
  return chunkExamples(document, typedEntities(document), (a, b) => relations.get(`${a.id} ${b.id}`), subwords);
}

function chunkExamples<Entity extends TextSpan & Pick<Mention, 'type'>>(
  note: Note,
  entities: readonly Entity[],
  relationBetween: (head: Entity, tail: Entity) => Relation | undefined,
  subwords: Subwords,
) {
  const words = segment(note.text);
  const labelled = labelledMentions(entities, words);
  return rebelChunks(words, subwords, note).map((chunk) => {
    const mentions = labelled
      .filter(({ first, last }) => first >= chunk.first && last <= chunk.last)
      .map((mention) => ({ ...mention, first: mention.first - chunk.first, last: mention.last - chunk.first }));
    const triplets = backbonePairs(mentions).map(([tail, head]) => {
      const relation = relationBetween(mentions[head]!.entity, mentions[tail]!.entity);
      return { head, tail, relation: relation ?? 'OVERLAP', isKnown: relation !== undefined };
    });
    return { chunk, ...targetSequence(mentions, triplets, chunk.last - chunk.first + 1) };
  });
}

/**
 * The decoder's inputs under teacher forcing, and each decision that it should make on the way. A triplet whose relation
 * is not known is written with the commonest phrase, which is then no target.
 */
function targetSequence(mentions: Mention[], triplets: (Triplet & { isKnown: boolean })[], wordCount: number) {
  const tokens: number[][] = [];
  const scans: [step: number, word: number, stops: number][] = [];
  const picks: [step: number, marker: number][] = [];
  const unknown = new Set(triplets.filter(({ isKnown }) => !isKnown).map(({ head, tail }) => `${head} ${tail}`));
  for (let parse = START; parse.expects !== 'nothing';) {
    const step = tokens.push(decoderToken(parse)) - 1;
    const choice = nextChoice(parse, wordCount);
    const option = optionTowards(parse, choice, mentions, triplets);
    const next = advance(parse, choice, option);
    const written = parse.expects === 'phrase' ? next.triplets.at(-1)! : undefined;
    if (choice.kind === 'scan')
      choice.words.slice(0, option + 1).forEach((word, index) => scans.push([step, word, Number(index === option)]));
    else if (!written || !unknown.has(`${written.head} ${written.tail}`)) picks.push([step, choice.markers[option]!]);
    parse = next;
  }
  return { tokens, scans, picks };
}

import type { Mention } from '../extraction/heads';
import { backbonePairs } from '../extraction/pairs';
import { rebelChunks } from '../extraction/rebel/chunks';
import { advance, decoderToken, nextChoice, optionTowards, START, type Triplet } from '../extraction/rebel/grammar';
import { relationOf } from '../formats/note/positions';
import type { LabelledNote } from '../formats/note/read';
import { segment } from '../text/segment';
import type { Subwords } from '../text/subwords';
import { labelledMentions } from './mentions';

/** One example per chunk of the note. */
export function rebelExamples(note: LabelledNote, subwords: Subwords) {
  const words = segment(note.text);
  const labelled = labelledMentions(note.entities, words);
  return rebelChunks(words, subwords, note).map((chunk) => {
    const mentions = labelled
      .filter(({ first, last }) => first >= chunk.first && last <= chunk.last)
      .map((mention) => ({ ...mention, first: mention.first - chunk.first, last: mention.last - chunk.first }));
    const triplets = backbonePairs(mentions).map(([tail, head]) => ({
      head,
      tail,
      relation: relationOf(mentions[head]!.entity, mentions[tail]!.entity),
    }));
    return { chunk, ...targetSequence(mentions, triplets, chunk.last - chunk.first + 1) };
  });
}

/** The decoder's inputs under teacher forcing, and each decision that it should make on the way. */
function targetSequence(mentions: Mention[], triplets: Triplet[], wordCount: number) {
  const tokens: number[][] = [];
  const scans: [step: number, word: number, stops: number][] = [];
  const picks: [step: number, marker: number][] = [];
  for (let parse = START; parse.expects !== 'nothing';) {
    const step = tokens.push(decoderToken(parse)) - 1;
    const choice = nextChoice(parse, wordCount);
    const option = optionTowards(parse, choice, mentions, triplets);
    if (choice.kind === 'pick') picks.push([step, choice.markers[option]!]);
    else choice.words.slice(0, option + 1).forEach((word, index) => scans.push([step, word, Number(index === option)]));
    parse = advance(parse, choice, option);
  }
  return { tokens, scans, picks };
}

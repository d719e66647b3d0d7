import { POINT_ORDERS, RELATIONS } from '../document/labels';
import { encoderWindows } from '../extraction/encoder-input';
import { PAIR_HEADS } from '../extraction/heads';
import { backbonePairs, candidatePairs, type Pair, uniquePairs } from '../extraction/pairs';
import { pairInput } from '../extraction/wisteria/pair-input';
import { comparePoints, type Point, pointOrderOf, type Position, relationOf, zoneOf } from '../formats/note/positions';
import type { LabelledEntity, LabelledNote } from '../formats/note/read';
import { segment } from '../text/segment';
import type { Subwords } from '../text/subwords';
import { labelledMentions } from './mentions';
import { IGNORED, wordTargetsOf } from './targets';

/** Researchers may inspect any pair, so training sees pairs this many entities apart too. */
const OTHER_GAPS = [2, 3, 5, 9, 25];

/** One note as the tagger and WISTERIA learn it. Each pair comes in both directions. */
export function wisteriaExample(note: LabelledNote, subwords: Subwords) {
  const words = segment(note.text);
  const mentions = labelledMentions(note.entities, words);
  const wordTargets = wordTargetsOf(words, mentions, ({ entity }) => wordLabels(entity, note.stay));
  const directed = ([a, b]: Pair) => ({
    entities: [a, b],
    ...pairInput(words, mentions[a]!, mentions[b]!),
    targets: pairTargets(mentions[a]!.entity, mentions[b]!.entity),
  });
  const backbone = new Set(backbonePairs(mentions).map(String));
  const others = mentions
    .flatMap((_, a) => OTHER_GAPS.map((gap): Pair => [a, a + gap]))
    .filter(([, b]) => b < mentions.length);
  return {
    windows: encoderWindows(words, subwords),
    hiddenId: subwords.unknown,
    wordTargets,
    spans: mentions.map(({ first, last }) => [first, last]),
    pairs: uniquePairs([...candidatePairs(mentions), ...others]).map(([a, b]) => ({
      backbone: backbone.has(String([a, b])),
      forward: directed([a, b]),
      backward: directed([b, a]),
    })),
  };
}

/** A note of cue sentences. It teaches the order within each sentence, and nothing about the stay. */
export function cueExample(note: LabelledNote, subwords: Subwords) {
  const example = wisteriaExample(note, subwords);
  return {
    ...example,
    wordTargets: example.wordTargets.map((row) => row.map((target, head) => (head === 0 ? target : IGNORED))),
    pairs: example.pairs.filter(({ forward }) => RELATIONS[forward.targets[0]!] !== 'VAGUE'),
  };
}

/** A jumble of terms. It teaches their tags alone. */
export function drillExample(note: LabelledNote, subwords: Subwords) {
  return { ...cueExample(note, subwords), pairs: [] };
}

function wordLabels(entity: LabelledEntity, stay: number) {
  const isMoment =
    comparePoints(entity.begins, entity.ends) === '=' || JSON.stringify(entity.begins) === JSON.stringify(entity.ends);
  return {
    ...(entity.tag === 'EVENT' ? entity.attributes : {}),
    startZone: zoneOf(entity.begins, stay),
    endZone: zoneOf(entity.ends, stay),
    extent: isMoment ? 'MOMENT' : 'LASTING',
  };
}

function pairTargets(x: Position, y: Position): number[] {
  const order = (p: Point, q: Point) => POINT_ORDERS.indexOf(pointOrderOf(p, q));
  const targets: Record<keyof typeof PAIR_HEADS, number> = {
    relation: RELATIONS.indexOf(relationOf(x, y)),
    startStart: order(x.begins, y.begins),
    startEnd: order(x.begins, y.ends),
    endStart: order(x.ends, y.begins),
    endEnd: order(x.ends, y.ends),
  };
  return Object.keys(PAIR_HEADS).map((head) => targets[head as keyof typeof targets]);
}

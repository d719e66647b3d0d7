import { greatest, mean, rollups } from 'd3';
import type { Distribution, NamedDocument } from '../../src/document/types';
import { likeliest } from '../../src/extraction/probabilities';
import type { Examiner } from '../../src/research/examiner';
import type { SetName } from './sets';

export interface Answer {
  gold: string;
  probabilities: Distribution<string>;
}

export async function answersOf(examiner: Examiner, notes: readonly NamedDocument[], k: number): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { document } of notes) {
    const entities = new Map(document.entities.map((entity) => [entity.id, entity]));
    const pairs = document.links.map(({ from, to }) => [entities.get(from)!, entities.get(to)!] as const);
    const read = await examiner.classify(document.text, pairs, k);
    document.links.forEach(({ type }, index) => answers.push({ gold: type, probabilities: read[index]! }));
  }
  return answers;
}

/** The paper's protocol: pairs whose gold is VAGUE are left out, and VAGUE is no answer. Micro F1 is then accuracy. */
export function withoutVague(answers: readonly Answer[]): number {
  const judged = answers.filter(({ gold }) => gold !== 'VAGUE');
  return mean(judged, ({ gold, probabilities }) => Number(gold === likeliest<string>({ ...probabilities, VAGUE: 0 })))!;
}

/** Micro F1 over all pairs. In MATRES, VAGUE is no relation, and so counts in neither total. */
export function usual(answers: readonly Answer[], name: SetName): number {
  const counts = (label: string) => name !== 'MATRES' || label !== 'VAGUE';
  const pairs = answers.map(({ gold, probabilities }) => [gold, likeliest(probabilities)] as const);
  const right = pairs.filter(([gold, found]) => gold === found && counts(gold)).length;
  return (2 * right) / pairs.flat().filter(counts).length;
}

/** Always the training set's commonest label, and its next commonest where VAGUE is no answer. */
export function majorityAnswers(train: readonly NamedDocument[], answers: readonly Answer[]): Answer[] {
  const counts = rollups(
    train.flatMap(({ document }) => document.links),
    ({ length }) => length,
    ({ type }) => type,
  );
  const most = greatest(counts, ([, count]) => count)![1];
  const probabilities = Object.fromEntries(counts.map(([label, count]) => [label, count / most]));
  return answers.map(({ gold }) => ({ gold, probabilities }));
}

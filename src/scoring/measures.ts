import { rollup, sum } from 'd3';

/** Precision and recall may credit different items, so each side has its own count. */
export interface Tally {
  gold: number;
  system: number;
  recalled: number;
  right: number;
}

export interface Figures extends Pick<Tally, 'gold' | 'system'> {
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

/** Null when there is nothing to divide by. */
export function share(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((1e4 * part) / whole) / 1e4;
}

export function figuresOf(tallies: readonly Tally[]): Figures {
  const total = (name: keyof Tally) => sum(tallies, (tally) => tally[name]);
  const [gold, system] = [total('gold'), total('system')];
  const [precision, recall] = [total('right') / system || 0, total('recalled') / gold || 0];
  const f1 = gold + system === 0 ? null : (share(2 * precision * recall, precision + recall) ?? 0);
  return { gold, system, precision: share(total('right'), system), recall: share(total('recalled'), gold), f1 };
}

export interface LabelAgreement {
  count: number;
  agreement: number | null;
  /** Cohen's. Null when both always give one and the same answer. */
  kappa: number | null;
}

export function labelAgreement(answers: readonly (readonly [string, string])[]): LabelAgreement {
  const count = answers.length;
  const same = answers.filter(([a, b]) => a === b).length;
  const [first, second] = [0, 1].map((side) =>
    rollup(
      answers,
      ({ length }) => length,
      (pair) => pair[side],
    ),
  );
  const chance = sum(first!, ([label, times]) => times * (second!.get(label) ?? 0));
  return { count, agreement: share(same, count), kappa: share(same * count - chance, count * count - chance) };
}

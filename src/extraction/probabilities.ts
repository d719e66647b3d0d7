import type { Distribution } from '../document/types';

type Heads = Record<string, readonly string[]>;
export type Readings<H extends Heads> = { [Name in keyof H]: Distribution<H[Name][number]> };

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const largest = Math.max(...values);
  const weights = values.map((value) => Math.exp(value - largest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export function distribution<Label extends string>(
  labels: readonly Label[],
  probabilities: readonly number[],
): Distribution<Label> {
  return Object.fromEntries(labels.map((label, index) => [label, probabilities[index]!])) as Distribution<Label>;
}

/** Splits a row of logits among classifiers that lie side by side. */
export function readHeads<H extends Heads>(heads: H, logits: Float32Array): Readings<H> {
  let offset = 0;
  const entries = Object.entries(heads).map(([name, labels]) => [
    name,
    distribution(labels, softmax(logits.subarray(offset, (offset += labels.length)))),
  ]);
  return Object.fromEntries(entries) as Readings<H>;
}

export function likeliest<Label extends string>(probabilities: Distribution<Label>): Label {
  return (Object.keys(probabilities) as Label[]).reduce((best, label) =>
    probabilities[label] > probabilities[best] ? label : best,
  );
}

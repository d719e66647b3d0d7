import type { TimeEntity } from '../document/types';

/** The i2b2 scorer's month has 28 days, and its year twelve of those. */
const HOURS: Record<string, number> = { Y: 8064, M: 672, W: 168, D: 24, TH: 1, TM: 1 / 60, TS: 1 / 3600 };
const UNITS_FORGIVEN = 2;

type Valued = Pick<TimeEntity, 'value' | 'mod'>;

function periodOf(value: string) {
  const [, repeats = '', date = '', time = ''] = /^(R\d*)?(?:P([\d.YMWDHS]*)(?:T([\d.HMS]+))?)?$/.exec(value) ?? [];
  const parts = [
    // A missing T is forgiven, except before minutes.
    ...Array.from(
      date.matchAll(/([\d.]+)(\D)/g),
      ([, count, unit]) => [Number(count), HOURS[unit!] ?? HOURS[`T${unit}`]!] as const,
    ),
    ...Array.from(time.matchAll(/([\d.]+)(\D)/g), ([, count, unit]) => [Number(count), HOURS[`T${unit}`]!] as const),
  ];
  const hours = parts.reduce((total, [count, unit]) => total + count * unit, 0);
  return parts.length > 0 ? { repeats, hours, unit: parts.at(-1)![1] } : null;
}

/** Dates are compared as strings and periods by their length, loosely if either is modified. */
export function sameValue(gold: Valued, system: Valued): boolean {
  const [first, second] = [gold, system].map(({ value }) => (value ?? '').toUpperCase()) as [string, string];
  const [a, b] = [periodOf(first), periodOf(second)];
  if (!a || !b) return first === second;
  const slack = gold.mod === 'NA' && system.mod === 'NA' ? 1e-9 : UNITS_FORGIVEN * Math.min(a.unit, b.unit);
  return a.repeats === b.repeats && Math.abs(a.hours - b.hours) <= slack;
}

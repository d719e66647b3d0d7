import type { Range } from '../meaning';
import { either, maybe, pattern, sequence, table } from './rules';

const counting = (names: string, first: number, step = 1) =>
  table(Object.fromEntries(names.split(' ').map((name, index) => [name, first + index * step])));

const ones = counting('zero one two three four five six seven eight nine', 0);
const teens = counting('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 10);
const tens = counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10);
const firstToNinth = counting('first second third fourth fifth sixth seventh eighth ninth', 1);
const tenthToTwentieth = counting(
  'tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth',
  10,
);

export const digits = pattern(/(\d{1,3})/, Number);
const spelled = either(
  ones,
  teens,
  tens,
  sequence([tens, maybe(/-/), ones], ([ten, , one]) => ten + one),
);
const hundreds = sequence(
  [either(ones, table({ a: 1 })), /hundred(?: and)?/, maybe(spelled)],
  ([count, , rest]) => 100 * count + (rest ?? 0),
);
export const whole = either(digits, spelled, hundreds);

export const ordinal = either(
  pattern(/(\d{1,3})(?:st|nd|rd|th)/, Number),
  firstToNinth,
  tenthToTwentieth,
  table({ thirtieth: 30 }),
  sequence([tens, maybe(/-/), firstToNinth], ([ten, , one]) => ten + one),
);

const fraction = table({ '1/2|½': 0.5, '1/4|¼': 0.25, '3/4|¾': 0.75 });

export const number = either(
  whole,
  fraction,
  pattern(/(\d{0,3}\.\d{1,2})/, Number),
  sequence([whole, maybe(/-/), fraction], ([count, , part]) => count + part),
  sequence([whole, /-?and[ -]+(?:a|one)[ -]+half/], ([count]) => count + 0.5),
  sequence([whole, /\(/, whole, /\)/], ([count, , repeated]) => (count === repeated ? count : null)),
);

export const numberOrRange = either<Range>(
  sequence([number], ([count]) => [count, count] as const),
  sequence([number, /-?(?:to|or)-?|-/, number], ([least, , most]) => (least < most ? ([least, most] as const) : null)),
);

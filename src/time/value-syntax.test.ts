import { expect, it } from 'vitest';
import { checkTimeValue } from './value-syntax';

it.each(['', '2021', '2021-03-04T08:30', 'XXXX-03', 'TMO', 'P2.5W', 'PXD', 'R15PT8H', 'R', 'PAST_REF'])(
  'takes %j',
  (value) => {
    expect(checkTimeValue(` ${value.toLowerCase()} `)).toBe(value);
  },
);

it.each(['03/04/2021', '2021-02-30', '2021-13', 'P', 'T25:00', 'three days'])('refuses %j', (value) => {
  expect(() => checkTimeValue(value)).toThrow('Write a value such as');
});

import { Temporal } from 'temporal-polyfill';
import { comparePoints, type Point, type Position } from './positions';

/** Days; stands for an open end. */
export const FAR = 100_000;
const UNIT_DAYS: Record<string, number> = { D: 1, W: 7, M: 30.44, Y: 365.25 };

/** Turns written positions into days counted from admission. */
export class Clock {
  readonly stay: number;
  private readonly admission: Temporal.PlainDate | null;

  constructor(admission: string | null, discharge: string | null, stay: string | undefined) {
    this.admission = admission === null ? null : Temporal.PlainDate.from(admission);
    this.stay = this.admission && discharge !== null ? this.admission.until(discharge).days : Number(stay);
    if (!Number.isInteger(this.stay)) throw new Error("the header needs both dates, or 'stay: N'");
  }

  position(written: string): Position {
    const parts = written.split('..');
    const [begins, ends] = [this.point(parts[0]!), this.point(parts.at(-1)!)];
    if (comparePoints(begins, ends) === '>') throw new Error(`'${written}' ends before it begins`);
    return { begins, ends };
  }

  /** The first and last day of a year, month or day. */
  calendarDays(value: string): [number, number] {
    if (!this.admission) throw new Error('a calendar position needs a known admission date: give a position in days');
    const [year, month, day] = value.split('-').map(Number);
    const first = Temporal.PlainDate.from({ year: year!, month: month ?? 1, day: day ?? 1 }, { overflow: 'reject' });
    const last = first.with({ month: month ?? 12, day: day ?? 31 });
    return [this.admission.until(first).days, this.admission.until(last).days];
  }

  private point(written: string): Point {
    const [, range, thread, step] = /^(.+?)(?:\.([a-z])(\d+))?$/.exec(written) ?? [];
    if (range === undefined) throw new Error('empty position');
    const parts = range.split('~');
    const [lo, hi] = [this.days(parts[0]!)[0], this.days(parts.at(-1)!)[1]];
    if (lo > hi) throw new Error(`range '${written}' runs backwards`);
    const vague = lo < hi && (parts.length > 1 || ['stay', 'past', 'future'].includes(range));
    return { lo, hi, vague, thread: thread ?? null, step: thread ? Number(step) : null };
  }

  private days(written: string): [number, number] {
    if (written === 'stay') return [0, this.stay];
    if (written === 'dc') return [this.stay, this.stay];
    if (written === 'past') return [-FAR, -1];
    if (written === 'future') return [this.stay + 1, FAR];
    if (/^-?\d+$/.test(written)) return [Number(written), Number(written)];
    if (/^=\d{4}(-\d\d){0,2}$/.test(written)) return this.calendarDays(written.slice(1));
    const [, sign, count, letter] = /^([+-])(\d+)([DWMY])$/.exec(written) ?? [];
    if (!letter) throw new Error(`bad position '${written}'`);
    const unit = UNIT_DAYS[letter]!;
    const centre = sign === '+' ? this.stay + Number(count) * unit : -Number(count) * unit;
    return [Math.round(centre - (unit - 1) / 2), Math.round(centre + (unit - 1) / 2)];
  }
}

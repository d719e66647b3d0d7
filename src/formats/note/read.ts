/** Reads the inline labels of `.note` files, described in corpus/GUIDELINES.md. */
import {
  type EventType,
  type Experiencer,
  type Modality,
  type Polarity,
  TIME_MODS,
  type TimeMod,
  type TimeType,
} from '../../document/labels';
import type { Token } from '../../text/words';
import { Clock } from './clock';
import type { Position } from './positions';

interface EventLabels {
  tag: 'EVENT';
  type: EventType;
  attributes: { polarity: Polarity; modality: Modality; experiencer: Experiencer };
}

interface TimeLabels {
  tag: 'TIMEX3';
  type: TimeType;
  attributes: { value: string | null; mod: TimeMod };
}

export type LabelledEntity = Token & Position & (EventLabels | TimeLabels);

export interface LabelledNote {
  text: string;
  admission: string | null;
  discharge: string | null;
  /** The day of discharge, counted from admission. */
  stay: number;
  entities: LabelledEntity[];
}

const EVENT_CODES: Record<string, EventType> = {
  P: 'PROBLEM',
  T: 'TEST',
  R: 'TREATMENT',
  D: 'CLINICAL_DEPT',
  E: 'EVIDENTIAL',
  O: 'OCCURRENCE',
};
const TIME_CODES: Record<string, TimeType> = { DATE: 'DATE', TIME: 'TIME', DUR: 'DURATION', FREQ: 'FREQUENCY' };
const MODALITY_FLAGS: Record<string, Modality> = { poss: 'POSSIBLE', cond: 'CONDITIONAL', prop: 'PROPOSED' };
const FLAGS = ['neg', 'other', ...Object.keys(MODALITY_FLAGS)];
const PERIOD = String.raw`P(?:(?:[\d.]+|X)[YMWD])*(?:T(?:(?:[\d.]+|X)[HMS])+)?`;
const VALUE_PATTERNS: Record<TimeType, RegExp> = {
  DATE: /^\d{4}(-\d\d){0,2}$/,
  TIME: /^(\d{4}-\d\d-\d\d)?T(\d\d:\d\d|MO|AF|EV|NI)$/,
  DURATION: new RegExp(`^${PERIOD}$`),
  FREQUENCY: new RegExp(`^R\\d*(${PERIOD})?$`),
};

/** Throws at the first fault, naming the label that has it. */
export function readNote(source: string): LabelledNote {
  const [, head, body] = /^([^]*?)\n---\n([^]*)$/.exec(source.replace(/\r\n?/g, '\n')) ?? [];
  if (head === undefined || body === undefined) throw new Error("no '---' line after the header");
  const header = new Map(head.split('\n').map((line) => line.split(': ', 2) as [string, string]));
  const [admission, discharge] = [headerDate(header, 'admission'), headerDate(header, 'discharge')];
  const clock = new Clock(admission, discharge, header.get('stay'));
  const entities: LabelledEntity[] = [];
  let removed = 0;
  const text = body.replace(/\{([A-Z]+) ([^{}]*)\}/g, (label: string, code: string, inside: string, offset: number) => {
    const [words = '', ...fields] = inside.split('|');
    const start = offset - removed;
    try {
      if (words === '' || words !== words.trim()) throw new Error('the text is empty or has spaces around it');
      entities.push({
        start,
        end: start + words.length,
        text: words,
        ...readLabel(code, fields, clock, admission !== null),
      });
    } catch (error) {
      throw new Error(`${label}: ${(error as Error).message}`, { cause: error });
    }
    removed += label.length - words.length;
    return words;
  });
  const stray = /.{0,30}[{}].{0,30}/.exec(text);
  if (stray) throw new Error(`stray brace in '${stray[0]}'`);
  checkSteps(entities);
  return { text, admission, discharge, stay: clock.stay, entities };
}

function headerDate(header: Map<string, string>, key: string): string | null {
  const value = header.get(key)?.trim();
  if (value === undefined) throw new Error(`the header has no '${key}'`);
  return value === '?' ? null : value;
}

function readLabel(
  code: string,
  fields: string[],
  clock: Clock,
  dated: boolean,
): Position & (EventLabels | TimeLabels) {
  if (EVENT_CODES[code]) return readEvent(EVENT_CODES[code], fields, clock);
  if (TIME_CODES[code]) return readTime(TIME_CODES[code], fields, clock, dated);
  throw new Error(`unknown type ${code}`);
}

function readEvent(type: EventType, fields: string[], clock: Clock): EventLabels & Position {
  if (fields.length < 1 || fields.length > 2) throw new Error('an event is {TYPE text|position|flags}');
  const flags = fields[1]?.split(/\s+/).filter(Boolean) ?? [];
  const unknown = flags.find((flag) => !FLAGS.includes(flag));
  if (unknown) throw new Error(`unknown flag '${unknown}'`);
  const attributes: EventLabels['attributes'] = {
    polarity: flags.includes('neg') ? 'NEG' : 'POS',
    modality: Object.entries(MODALITY_FLAGS).find(([flag]) => flags.includes(flag))?.[1] ?? 'FACTUAL',
    experiencer: flags.includes('other') ? 'OTHER' : 'PATIENT',
  };
  return { tag: 'EVENT', type, attributes, ...clock.position(fields[0]!) };
}

function readTime(type: TimeType, [value, ...others]: string[], clock: Clock, dated: boolean): TimeLabels & Position {
  if (value === undefined) throw new Error('a time is {TYPE text|value|position|mod}');
  if (value !== '?' && (value.length < 2 || !VALUE_PATTERNS[type].test(value)))
    throw new Error(`bad ${type} value '${value}'`);
  const rest = others.filter(Boolean);
  const mod = TIME_MODS.find((name) => name === rest.at(-1));
  if (mod) rest.pop();
  const day = /^\d/.test(value) ? value.split('T')[0]! : null;
  if (rest.length > 1 || (rest.length === 0 && day === null)) throw new Error('needs exactly one position');
  const position = clock.position(rest[0] ?? `=${day}`);
  if (day !== null && dated) {
    const [lo, hi] = clock.calendarDays(day);
    if (hi < position.begins.lo || position.ends.hi < lo)
      throw new Error(`value ${value} is day ${lo}, which disagrees with its position`);
  }
  return { tag: 'TIMEX3', type, attributes: { value: value === '?' ? null : value, mod: mod ?? 'NA' }, ...position };
}

function checkSteps(entities: LabelledEntity[]): void {
  const steps = entities.flatMap(({ begins, ends }) => [begins, ends]).filter((point) => point.thread !== null);
  for (const p of steps) {
    const q = steps.find((other) => other.thread === p.thread && p.step! <= other.step! && p.lo > other.hi);
    if (q) throw new Error(`step ${p.thread}${p.step} lies on a later day than step ${q.thread}${q.step}`);
  }
}

/**
 * Label schemes. A label is what it holds of the first entity's start and end (s, e) and the second's (S, E). These are
 * the weak readings, since the strict ones of the scorers turn ordinary annotation into contradictions.
 */
import type { Relation } from './labels';

export type Endpoint = 's' | 'e' | 'S' | 'E';

export interface Order {
  early: Endpoint;
  late: Endpoint;
  strict: boolean;
}

export interface Label {
  name: string;
  /** "A … B" as a sentence. */
  verb: string;
  orders: Order[];
  /** The nearest of our own four answers. */
  coarse: Relation;
}

export interface Scheme {
  name: string;
  /** When several are true of a pair, an export takes the first. */
  labels: Label[];
  /** Stands for a shared time that no label is known to fit. */
  overlap: string;
  /** Its wide labels are meant only for what no finer one fits, so an export consults the timeline. */
  prefersFiner?: boolean;
}

function label(name: string, verb: string, holds: string, coarse: Relation = 'OVERLAP'): Label {
  const orders = Array.from(holds.matchAll(/(\w)(<=?)(\w)/g), ([, early, sign, late]) => ({
    early: early as Endpoint,
    late: late as Endpoint,
    strict: sign === '<',
  }));
  return { name, verb, orders, coarse };
}

const EQUAL = 's<=S S<=s e<=E E<=e';
const WITHIN = 'S<=s e<=E';
const AROUND = 's<=S E<=e';
const STARTS_IN = 'S<=s s<=E';
const ENDS_IN = 'S<=e e<=E';

const BEFORE = label('BEFORE', 'comes before', 'e<S', 'BEFORE');
const AFTER = label('AFTER', 'comes after', 'E<s', 'AFTER');
const OVERLAP = label('OVERLAP', 'is at the same time as', 's<=E S<=e');
const SIMULTANEOUS = label('SIMULTANEOUS', 'starts and ends with', EQUAL);
const INCLUDES = label('INCLUDES', 'includes', AROUND);
const IS_INCLUDED = label('IS_INCLUDED', 'lies within', WITHIN);
const VAGUE = label('VAGUE', 'has no stated order with', '', 'VAGUE');
const STARTS_BEFORE = label('BEFORE', 'starts before', 's<S', 'BEFORE');
const STARTS_AFTER = label('AFTER', 'starts after', 'S<s', 'AFTER');

const TABLE = {
  chartline: { name: 'Chartline', labels: [BEFORE, AFTER, OVERLAP], overlap: 'OVERLAP' },
  i2b2: {
    name: 'i2b2, merged',
    labels: [STARTS_BEFORE, OVERLAP, STARTS_AFTER],
    overlap: 'OVERLAP',
    prefersFiner: true,
  },
  'i2b2-unmerged': {
    name: 'i2b2, unmerged',
    labels: [
      BEFORE,
      AFTER,
      SIMULTANEOUS,
      label('BEFORE_OVERLAP', 'starts before and lasts into', 's<S S<=e'),
      label('DURING', 'lies within', WITHIN),
      label('BEGUN_BY', 'starts at', STARTS_IN),
      label('ENDED_BY', 'ends at', ENDS_IN),
      OVERLAP,
    ],
    overlap: 'OVERLAP',
    prefersFiner: true,
  },
  thyme: {
    name: 'THYME',
    labels: [
      BEFORE,
      SIMULTANEOUS,
      label('CONTAINS', 'contains', AROUND),
      label('BEGINS-ON', 'starts at', STARTS_IN),
      label('ENDS-ON', 'ends at', ENDS_IN),
      OVERLAP,
      label('NOTED-ON', 'was noted on', 's<=E S<=e'),
    ],
    overlap: 'OVERLAP',
  },
  timeml: {
    name: 'TimeML',
    labels: [
      BEFORE,
      AFTER,
      SIMULTANEOUS,
      label('BEGINS', 'is the beginning of', 's<=S S<=s e<=E'),
      label('ENDS', 'is the end of', 'S<=s e<=E E<=e'),
      INCLUDES,
      IS_INCLUDED,
      label('BEGUN_BY', 'starts at', STARTS_IN),
      label('ENDED_BY', 'ends at', ENDS_IN),
      label('IBEFORE', 'comes just before', 'e<S', 'BEFORE'),
      label('IAFTER', 'comes just after', 'E<s', 'AFTER'),
      label('DURING', 'holds during', WITHIN),
      label('DURING_INV', 'is the time of', AROUND),
      label('IDENTITY', 'is the same event as', EQUAL),
    ],
    overlap: 'SIMULTANEOUS',
  },
  'timebank-dense': {
    name: 'TimeBank-Dense',
    labels: [BEFORE, AFTER, SIMULTANEOUS, INCLUDES, IS_INCLUDED, VAGUE],
    overlap: 'VAGUE',
  },
  matres: {
    name: 'MATRES',
    labels: [STARTS_BEFORE, STARTS_AFTER, label('EQUAL', 'starts with', 's<=S S<=s'), VAGUE],
    overlap: 'VAGUE',
  },
} satisfies Record<string, Scheme>;

export type SchemeId = keyof typeof TABLE;
export const SCHEMES: Record<SchemeId, Scheme> = TABLE;
export const SCHEME_IDS = Object.keys(TABLE) as [SchemeId, ...SchemeId[]];

/** How i2b2 folds its eight labels into three. */
export const I2B2_MERGE: Record<string, string> = {
  ENDED_BY: 'BEFORE',
  BEFORE_OVERLAP: 'BEFORE',
  BEGUN_BY: 'AFTER',
  SIMULTANEOUS: 'OVERLAP',
  DURING: 'OVERLAP',
};

/** An imported label that its scheme does not list is kept, and says nothing about time. */
export function labelOf({ type, scheme = 'chartline' }: { type: string; scheme?: SchemeId }): Label {
  return SCHEMES[scheme].labels.find(({ name }) => name === type) ?? { ...VAGUE, name: type, verb: type };
}

/** The first of the schemes that lists every one of the labels. */
export function schemeListing(names: readonly string[], among: readonly SchemeId[]): SchemeId | undefined {
  return among.find((id) => names.every((name) => SCHEMES[id].labels.some((listed) => listed.name === name)));
}

import type { StayEnd } from '../time/stay';
import type { Tie } from '../time/anchor';
import type { Bound } from './network';
import type { Point, Side } from './points';

export type ZoneLimit =
  | 'before admission'
  | 'by the day of admission'
  | 'on or after the day of admission'
  | 'by the day of discharge'
  | 'on or after the day of discharge'
  | 'after discharge';

/** Why a bound is in the network. */
export type Reason =
  | { kind: 'structure' }
  | { kind: 'stay'; end: StayEnd }
  | { kind: 'overnight' }
  | { kind: 'pinned'; id: string; side: Side }
  | { kind: 'given'; id: string; side: Side }
  | { kind: 'time'; id: string; tie: Tie }
  | { kind: 'length'; id: string }
  | { kind: 'operation'; id: string }
  | { kind: 'stopped'; id: string; by: string }
  | { kind: 'measured'; id: string; by: string }
  | { kind: 'repeated'; id: string; of: string }
  | { kind: 'zone'; id: string; side: Side; limit: ZoneLimit }
  | { kind: 'moment'; id: string }
  | { kind: 'link'; id: string }
  /** `early` is on no later day than `late`, by WISTERIA's finer reading of the link `id`. */
  | { kind: 'points'; id: string; early: Point; late: Point };

/** Something that the note, a model or a person says, as bounds that stand or fall together. */
export interface Claim {
  reason: Reason;
  /** Higher ranks are heard first. A model's claim ranks at its probability. */
  rank: number;
  days: Bound[];
  /** Order within a day too, where a gap of 1 means only "strictly before". */
  order?: Bound[];
}

export const RANKS = {
  structure: 5,
  stay: 4,
  person: 3,
  writtenDate: 2.5,
  writtenDistance: 2,
  overnight: 1.5,
  guess: 0.75,
  given: 0.7,
};

import type { Zone } from '../document/labels';
import type { Origin } from '../time/anchor';
import type { Side } from './points';

/** The earliest and the latest day. An open bound is infinite. */
export type DayRange = readonly [number, number];

/** Where one start or end lies, counted from each origin. Calendar days count from 1970-01-01. */
export type PointPlacement = Record<Origin, DayRange>;

export type Placement = Record<Side, PointPlacement>;

export function isExact([earliest, latest]: DayRange): boolean {
  return earliest === latest;
}

export function isClosed([earliest, latest]: DayRange): boolean {
  return Number.isFinite(earliest) && Number.isFinite(latest);
}

export function zoneOf({ admission, discharge }: PointPlacement): Zone {
  if (admission[1] < 0) return 'BEFORE_ADMISSION';
  if (discharge[0] > 0) return 'AFTER_DISCHARGE';
  if (admission[0] < 0 || discharge[1] > 0) return 'UNKNOWN';
  return admission[1] === 0 ? 'ADMISSION_DAY' : discharge[0] === 0 ? 'DISCHARGE_DAY' : 'IN_STAY';
}

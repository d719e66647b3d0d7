import { range } from 'd3';
import type { Interpretation } from '../../reasoning/interpretation';
import { isExact } from '../../reasoning/placement';
import { type Origin, ORIGINS } from '../../time/anchor';
import type { Axis, CountedSegment, Pixels } from '../axis';
import { dateWords } from '../when';

export interface Column extends Pixels {
  title: string;
  subtitle: string;
  /** Part of the stay whose days the note does not give. */
  undated?: boolean;
}

const NARROWEST_LABEL = 40;
const ROOM_FOR_WORDS = 56;

/** The labelled columns of the stay. When days are too narrow to name, several share a column. */
export function columnsOf({ segments }: Axis, interpretation: Interpretation): Column[] {
  return segments.flatMap((segment, index): Column[] => {
    const { left, right } = segment;
    if (segment.kind === 'days') return dayColumns(segment, interpretation);
    if (segment.kind === 'gap') return [{ left, right, title: 'days', subtitle: 'not stated', undated: true }];
    if (segment.kind === 'step')
      return [
        { left, right, title: segments[index - 1]!.kind === 'step' ? 'then' : 'first', subtitle: '', undated: true },
      ];
    return [];
  });
}

function dayColumns({ origin, first, last, x }: CountedSegment, interpretation: Interpretation): Column[] {
  const { stay } = interpretation.times;
  const stride = Math.ceil(NARROWEST_LABEL / (x(first + 1) - x(first)));
  const countedFrom = (other: Origin, day: number) => {
    const offset = interpretation.placementOf(ORIGINS[origin]).start[other];
    return isExact(offset) ? day + offset[0] : null;
  };
  return range(first, last + 1, stride).map((day) => {
    const [left, right] = [x(day), x(Math.min(day + stride, last + 1))];
    const hasRoom = right - left >= ROOM_FOR_WORDS;
    const stated = origin === 'calendar' ? 0 : origin === 'operation' ? null : stay[origin];
    const sinceOperation = countedFrom('operation', day) ?? -1;
    const postoperative =
      sinceOperation < 0 ? '' : sinceOperation > 0 ? `POD ${sinceOperation}` : hasRoom ? 'Operation' : 'Op.';
    const names = {
      admission: `Day ${day + 1}`,
      discharge: day < 0 ? `${-day} d before` : hasRoom ? 'Discharge' : 'Disch.',
      operation: postoperative || `Op. − ${-day}`,
      calendar: '',
    };
    if (right - left < NARROWEST_LABEL * 0.75) return { left, right, title: '', subtitle: '' };
    if (stated !== null)
      return { left, right, title: dateWords(stated + day, false), subtitle: postoperative || names[origin] };
    return { left, right, title: names[origin], subtitle: origin === 'admission' ? postoperative : '' };
  });
}

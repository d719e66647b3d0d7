import { sum } from 'd3';
import { memo } from 'react';
import type { Axis } from '../axis';
import type { Group, Timeline } from '../timeline';
import { columnsOf } from './columns';
import { EntryRow } from './EntryRow';
import { LANE_HEADING_HEIGHT, LINE, MUTED, ROW_HEIGHT, SHADE } from './style';

const LANE_PADDING = 6;

export function heightOf(lanes: readonly Group[]): number {
  return sum(lanes, ({ entries }) => LANE_HEADING_HEIGHT + entries.length * ROW_HEIGHT + LANE_PADDING);
}

export const Lanes = memo(function Lanes({
  timeline,
  axis,
  selected,
}: {
  timeline: Timeline;
  axis: Axis;
  selected: readonly string[];
}) {
  const { lanes, interpretation } = timeline;
  const height = heightOf(lanes);
  return (
    <g>
      {[axis.segments[0]!, axis.segments.at(-1)!].map(({ kind, left, right }) => (
        <rect key={kind} x={left} width={right - left} height={height} fill={SHADE} />
      ))}
      {columnsOf(axis, interpretation).map(({ left, undated }) => (
        <line key={left} x1={left} x2={left} y2={height} stroke={LINE} strokeDasharray={undated ? '4 3' : undefined} />
      ))}
      {lanes.map(({ name, entries }, index) => (
        <g key={name} data-lane={name} transform={`translate(0,${heightOf(lanes.slice(0, index))})`}>
          {index > 0 && <line x2={axis.right} stroke="#c3ccd4" />}
          <text x={14} y={18} fontSize={11} fontWeight={600} letterSpacing={0.5} fill={MUTED}>
            {name.toUpperCase()}
          </text>
          {entries.map((entry, row) => (
            <g key={entry.key} transform={`translate(0,${LANE_HEADING_HEIGHT + (row + 0.5) * ROW_HEIGHT})`}>
              <EntryRow entry={entry} axis={axis} stay={interpretation.times.stay} selected={selected} />
            </g>
          ))}
        </g>
      ))}
    </g>
  );
});

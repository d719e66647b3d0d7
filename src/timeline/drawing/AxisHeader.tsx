import type { Interpretation } from '../../reasoning/interpretation';
import type { Axis, CountedSegment } from '../axis';
import { dateWords } from '../when';
import { columnsOf } from './columns';
import { HEADER_HEIGHT, INK, LINE, MUTED, SHADE } from './style';

const TICKS = [
  [7, '1 wk'],
  [30, '1 mo'],
  [365, '1 yr'],
  [3652, '10 yr'],
] as const;
const TICK_SPACING = 30;

export function AxisHeader({ axis, interpretation }: { axis: Axis; interpretation: Interpretation }) {
  const [history, afterwards] = [axis.segments[0], axis.segments.at(-1)] as [CountedSegment, CountedSegment];
  const { admission, discharge } = interpretation.times.stay;
  const stayName =
    admission !== null && discharge !== null
      ? `In hospital, ${dateWords(admission, false)} to ${dateWords(discharge)}`
      : 'In hospital';
  const zones = [
    { name: 'Earlier', ...history },
    { name: stayName, left: history.right, right: afterwards.left },
    { name: 'Afterwards', ...afterwards },
  ];
  return (
    <g textAnchor="middle">
      <rect width={axis.right} height={HEADER_HEIGHT} fill="#fff" />
      {[history, afterwards].map(({ kind, left, right }) => (
        <rect key={kind} x={left} width={right - left} height={HEADER_HEIGHT} fill={SHADE} />
      ))}
      {zones.map(({ name, left, right }) => (
        <text key={name} x={(left + right) / 2} y={18} fontSize={12} fontWeight={600} fill={INK}>
          {name}
        </text>
      ))}
      {columnsOf(axis, interpretation).map(({ left, right, title, subtitle, undated }) => (
        <g key={left} fontStyle={undated ? 'italic' : undefined}>
          <line x1={left} x2={left} y1={28} y2={HEADER_HEIGHT} stroke={LINE} />
          <text x={(left + right) / 2} y={41} fontSize={11.5} fill={undated ? MUTED : INK}>
            {title}
          </text>
          <text x={(left + right) / 2} y={55} fontSize={10.5} fill={MUTED}>
            {subtitle}
          </text>
        </g>
      ))}
      {[...ticksOf(history, -1), ...ticksOf(afterwards, 1)].map(({ x, name }) => (
        <g key={x}>
          <line x1={x} x2={x} y1={HEADER_HEIGHT - 4} y2={HEADER_HEIGHT} stroke={MUTED} />
          <text x={x} y={55} fontSize={10} fill={MUTED}>
            {name}
          </text>
        </g>
      ))}
      <line x2={axis.right} y1={HEADER_HEIGHT - 0.5} y2={HEADER_HEIGHT - 0.5} stroke="#c3ccd4" />
    </g>
  );
}

function ticksOf({ first, last, x }: CountedSegment, sign: number) {
  const ticks: { x: number; name: string }[] = [];
  for (const [days, name] of TICKS) {
    const day = sign * days;
    if (day >= first && day <= last && Math.abs(x(day + 0.5) - (ticks.at(-1)?.x ?? Infinity)) >= TICK_SPACING)
      ticks.push({ x: x(day + 0.5), name });
  }
  return ticks;
}

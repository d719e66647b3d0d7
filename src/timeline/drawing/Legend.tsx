import { CHARACTER_WIDTH, HUES, INK, MUTED } from './style';

export const LEGEND_HEIGHT = 24;
const SIZE = 11;
const hue = HUES.OCCURRENCE;
const bar = { y: -5, width: 20, height: 10, rx: 3 };

const LOOKS = [
  { name: 'On that day', shape: <circle cx={14} r={5} fill={hue} /> },
  { name: 'Lasted', shape: <rect {...bar} fill={hue} /> },
  { name: 'Somewhere in this range', shape: <rect {...bar} fill={hue} opacity={0.2} /> },
  { name: 'Stopped or held', shape: <rect x={15} y={-7} width={2.5} height={14} fill={INK} /> },
  { name: 'Planned', shape: <rect {...bar} fill="#fff" stroke={hue} strokeDasharray="3 2" /> },
];
const widthOf = (name: string) => 34 + name.length * SIZE * CHARACTER_WIDTH;

export const LEGEND_WIDTH = LOOKS.reduce((total, { name }) => total + widthOf(name), 14);

export function Legend() {
  return LOOKS.map(({ name, shape }, index) => (
    <g
      key={name}
      transform={`translate(${LOOKS.slice(0, index).reduce((x, look) => x + widthOf(look.name), 14)},${LEGEND_HEIGHT / 2})`}
    >
      {shape}
      <text x={25} dy="0.35em" fontSize={SIZE} fill={MUTED}>
        {name}
      </text>
    </g>
  ));
}

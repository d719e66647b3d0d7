import { Axis } from '../axis';
import { listedDetail } from '../listed';
import { hiddenWords, type Timeline } from '../timeline';
import { AxisHeader } from './AxisHeader';
import { heightOf, Lanes } from './Lanes';
import { Legend, LEGEND_HEIGHT } from './Legend';
import { CHARACTER_WIDTH, FONT, HEADER_HEIGHT, INK, LABEL_WIDTH, LINE, MUTED } from './style';

const WIDTH = 1060;
const LIST_INDENT = 230;
const LINE_HEIGHT = 18;
const LINE_CHARACTERS = (WIDTH - LIST_INDENT - 14) / (12 * CHARACTER_WIDTH);

/** The whole timeline with its lists as one drawing, for export and print. */
export function Sheet({ timeline }: { timeline: Timeline }) {
  const { interpretation, lists, lanes, stretches, hidden } = timeline;
  const { stay } = interpretation.times;
  const axis = new Axis(stretches, LABEL_WIDTH, WIDTH);
  const lines = lists.flatMap(({ name, entries }) => {
    const items = entries.map((entry) =>
      listedDetail(entry, stay) ? `${entry.label} (${listedDetail(entry, stay)})` : entry.label,
    );
    return wrap(items).map((text, index) => ({ heading: index === 0 ? name : '', text }));
  });
  const legendTop = HEADER_HEIGHT + heightOf(lanes);
  const listTop = legendTop + LEGEND_HEIGHT + 24;
  const height = listTop + lines.length * LINE_HEIGHT + 22;
  const order = stay.orderAssumed ? ` Dates were read ${stay.order.replace('-', ' ')}.` : '';
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={WIDTH}
      height={height}
      viewBox={`0 0 ${WIDTH} ${height}`}
      fontFamily={FONT}
    >
      <title>Timeline</title>
      <rect width={WIDTH} height={height} fill="#fff" />
      <AxisHeader axis={axis} interpretation={interpretation} />
      <g transform={`translate(0,${HEADER_HEIGHT})`}>
        <Lanes timeline={timeline} axis={axis} selected={[]} />
      </g>
      <g transform={`translate(0,${legendTop})`}>
        <line x2={WIDTH} stroke={LINE} />
        <Legend />
      </g>
      {lines.map(({ heading, text }, index) => (
        <g key={index} transform={`translate(0,${listTop + index * LINE_HEIGHT})`} fontSize={12} fill={INK}>
          <text x={14} fontWeight={600}>
            {heading}
          </text>
          <text x={LIST_INDENT}>{text}</text>
        </g>
      ))}
      <text x={14} y={height - 12} fontSize={10.5} fill={MUTED}>
        {`${hiddenWords(hidden)}.${order} Read by a model: check against the note. Chartline is not a medical device and is not clinically validated.`}
      </text>
    </svg>
  );
}

function wrap(items: string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)} · ${item}`;
    if (lines.length > 0 && joined.length <= LINE_CHARACTERS) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

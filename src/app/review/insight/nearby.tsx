import { min } from 'd3';
import { renderToStaticMarkup } from 'react-dom/server';
import { Axis } from '../../../timeline/axis';
import { AxisHeader } from '../../../timeline/drawing/AxisHeader';
import { heightOf, Lanes } from '../../../timeline/drawing/Lanes';
import { HEADER_HEIGHT, LABEL_WIDTH } from '../../../timeline/drawing/style';
import type { Timeline } from '../../../timeline/timeline';

const ROWS = 6;
const NARROWEST = 640;

/** The timeline's rows for the events nearest to the focus in the text, as SVG. */
export function nearbyTimeline(timeline: Timeline, focus: readonly string[], room: number): string {
  const { interpretation, stretches } = timeline;
  const starts = interpretation.entities.filter(({ id }) => focus.includes(id)).map(({ start }) => start);
  const distance = (offset: number) => min(starts, (start) => Math.abs(start - offset)) ?? offset;
  const entries = timeline.lanes
    .flatMap((lane) => lane.entries)
    .map((entry) => ({ entry, distance: min(entry.mentions, ({ event }) => distance(event.start))! }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, ROWS)
    .map(({ entry }) => entry);
  if (entries.length === 0) return '';
  const order = timeline.inTimeOrder.map(({ entry }) => entry.key);
  const lanes = [
    { name: 'Events nearby', entries: entries.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key)) },
  ];
  const [width, height] = [Math.max(NARROWEST, room), HEADER_HEIGHT + heightOf(lanes)];
  const axis = new Axis(stretches, LABEL_WIDTH, width);
  return renderToStaticMarkup(
    <svg className="drawn" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The timeline near the selection">
      <AxisHeader axis={axis} interpretation={interpretation} />
      <g transform={`translate(0,${HEADER_HEIGHT})`}>
        <Lanes timeline={{ ...timeline, lanes }} axis={axis} selected={focus} />
      </g>
    </svg>,
  );
}

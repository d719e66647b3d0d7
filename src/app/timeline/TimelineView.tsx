import './timeline.css';
import { type MouseEvent, useEffect, useMemo, useRef, useState } from 'react';
import { Axis } from '../../timeline/axis';
import { AxisHeader } from '../../timeline/drawing/AxisHeader';
import { heightOf, Lanes } from '../../timeline/drawing/Lanes';
import { Legend, LEGEND_HEIGHT, LEGEND_WIDTH } from '../../timeline/drawing/Legend';
import { HEADER_HEIGHT, LABEL_WIDTH } from '../../timeline/drawing/style';
import type { Timeline } from '../../timeline/timeline';
import { select, selectedEntityIds, useStore } from '../state/store';
import { useSize } from '../use-size';
import { useZoom, ZoomButtons } from '../Zoom';
import { Accounts } from './Accounts';
import { Lists } from './Lists';
import { type Hover, SentenceTip } from './SentenceTip';

const NARROWEST = 540;

const idAt = (event: MouseEvent) => (event.target as Element).closest('[data-id]')?.getAttribute('data-id');

export function TimelineView({ timeline }: { timeline: Timeline }) {
  const { interpretation, stretches, lanes } = timeline;
  const selection = useStore((state) => state.selection);
  const running = useStore((state) => state.run?.state === 'running');
  const selected = useMemo(() => selectedEntityIds(interpretation.document, selection), [interpretation, selection]);
  const [hover, setHover] = useState<Hover | null>(null);
  const [area, scroller] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const size = useSize(scroller);
  const zoom = useZoom(scroller, 1, 8);
  const width = Math.floor(LABEL_WIDTH + (Math.max(NARROWEST, size.width) - LABEL_WIDTH) * zoom.scale);
  const axis = useMemo(() => new Axis(stretches, LABEL_WIDTH, width), [stretches, width]);
  useEffect(() => {
    area.current
      ?.querySelectorAll('[aria-current]')
      .forEach((element) => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }, [area, selection, size.height]);

  return (
    <>
      <div
        className="timeline"
        ref={area}
        onClick={(event) => {
          const id = idAt(event);
          if (id) select({ kind: 'entity', id });
          setHover(null);
        }}
        onMouseOver={(event) => {
          const id = idAt(event);
          setHover(id ? { id, x: event.clientX, y: event.clientY } : null);
        }}
        onMouseLeave={() => setHover(null)}
      >
        <div
          className="chart"
          ref={scroller}
          tabIndex={0}
          role="group"
          aria-label="Timeline. The arrow keys step through time. The Table view has the same content as text."
        >
          {lanes.length === 0 ? (
            <p className="empty">
              {running && interpretation.entities.length === 0
                ? 'Reading the note…'
                : 'There is nothing to draw on the axis.'}
            </p>
          ) : (
            <>
              <svg className="axis drawn" width={width} height={HEADER_HEIGHT}>
                <AxisHeader axis={axis} interpretation={interpretation} />
              </svg>
              <svg className="lanes drawn" width={width} height={heightOf(lanes)}>
                <Lanes timeline={timeline} axis={axis} selected={selected} />
              </svg>
            </>
          )}
        </div>
        <Lists timeline={timeline} selected={selected} />
        {hover && <SentenceTip timeline={timeline} hover={hover} />}
      </div>
      <div className="toolbar timeline-foot">
        <svg className="drawn" width={LEGEND_WIDTH} height={LEGEND_HEIGHT}>
          <Legend />
        </svg>
        <Accounts timeline={timeline} />
        <ZoomButtons zoom={zoom} />
      </div>
    </>
  );
}

import './graph.css';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Zone } from '../../document/labels';
import type { Interpretation } from '../../reasoning/interpretation';
import { zoneOf } from '../../reasoning/placement';
import { GROUP_NAMES } from '../entity-style';
import { FilterChips } from '../FilterChips';
import { useStore } from '../state/store';
import { useSize } from '../use-size';
import { percent } from '../wording';
import { useZoom, ZoomButtons } from '../Zoom';
import { applyFilter, type GraphFilter, NO_FILTER } from './filter';
import { GraphDrawing } from './GraphDrawing';
import { COLUMN_WIDTH, layOut } from './layout';

const LINK_NAMES = { BEFORE: 'Before →', AFTER: 'After ←', OVERLAP: 'Overlap —' };
const ZONE_NAMES: Record<Zone, string> = {
  BEFORE_ADMISSION: 'Before admission',
  ADMISSION_DAY: 'Day of admission',
  IN_STAY: 'During the stay',
  DISCHARGE_DAY: 'Day of discharge',
  AFTER_DISCHARGE: 'After discharge',
  UNKNOWN: 'Not placed',
};
const OWN_GROUPS = Object.fromEntries(
  Object.entries(GROUP_NAMES).filter(([group]) => group !== 'OTHER'),
) as typeof GROUP_NAMES;
const LARGEST_FIT = 1.15;

export function GraphView({ interpretation }: { interpretation: Interpretation }) {
  const { document } = interpretation;
  const selection = useStore((state) => state.selection);
  const running = useStore((state) => state.run?.state === 'running');
  const [filter, setFilter] = useState(NO_FILTER);
  const change = (part: Partial<GraphFilter>) => setFilter({ ...filter, ...part });
  const layout = useMemo(() => {
    const { entities, links } = applyFilter(
      { ...interpretation.document, entities: interpretation.entities, links: interpretation.links },
      filter,
    );
    return layOut(entities, links, interpretation.setAsideLinks, ({ id }) =>
      zoneOf(interpretation.placementOf(id).start),
    );
  }, [interpretation, filter]);

  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const zoom = useZoom(scroller, 0.3, 3);
  const scale = zoom.scale * Math.min(LARGEST_FIT, width / layout.width);
  useEffect(() => {
    scroller.current?.querySelector('.node[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selection, height]);

  return (
    <section className="view" aria-label="Graph of links">
      <div className="toolbar">
        <FilterChips
          label="Entity types"
          names={document.entities.some(({ tag }) => tag === 'OTHER') ? GROUP_NAMES : OWN_GROUPS}
          hidden={filter.hiddenGroups}
          onChange={(hiddenGroups) => change({ hiddenGroups })}
        />
        <FilterChips
          label="Link types"
          names={LINK_NAMES}
          hidden={filter.hiddenLinkTypes}
          onChange={(hiddenLinkTypes) => change({ hiddenLinkTypes })}
        />
        <label>
          Confidence at least
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={filter.leastConfidence}
            onChange={(event) => change({ leastConfidence: event.target.valueAsNumber })}
          />
          {percent(filter.leastConfidence)}
        </label>
        {filter.focus === null ? (
          <button disabled={selection?.kind !== 'entity'} onClick={() => change({ focus: selection?.id })}>
            Focus on neighbours
          </button>
        ) : (
          <button onClick={() => change({ focus: null })}>Leave focus</button>
        )}
        <span className="muted push" data-testid="graph-count">
          {layout.nodes.length} of {document.entities.length} entities, {layout.edges.length} of {document.links.length}{' '}
          links
        </span>
        <ZoomButtons zoom={zoom} />
      </div>
      <div className="graph" ref={scroller}>
        {layout.nodes.length === 0 ? (
          <p className="empty">
            {running
              ? 'Reading the note…'
              : document.entities.length > 0
                ? 'The filters hide everything.'
                : 'No events or times were found.'}
          </p>
        ) : (
          <div style={{ width: layout.width * scale }}>
            <div className="graph-zones">
              {layout.zones.map((zone) => (
                <h3 key={zone} style={{ width: COLUMN_WIDTH * scale }}>
                  {ZONE_NAMES[zone]}
                </h3>
              ))}
            </div>
            <svg
              viewBox={`0 0 ${layout.width} ${layout.height}`}
              width={layout.width * scale}
              height={layout.height * scale}
            >
              <GraphDrawing document={document} layout={layout} selection={selection} />
            </svg>
          </div>
        )}
      </div>
    </section>
  );
}

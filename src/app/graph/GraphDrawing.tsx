import { memo } from 'react';
import { type Document, quoteOf } from '../../document/types';
import { shorten } from '../../text/shorten';
import { Arrowhead } from '../Arrowhead';
import { entityLook } from '../entity-style';
import { select, selectedEntityIds, type Selection } from '../state/store';
import { describeEntity } from '../wording';
import { COLUMN_WIDTH, type GraphLayout, isOrdered, NODE_HEIGHT, NODE_WIDTH } from './layout';

const LABEL_CHARACTERS = 21;

interface Props {
  document: Document;
  layout: GraphLayout;
  selection: Selection;
}

export const GraphDrawing = memo(function GraphDrawing({ document, layout, selection }: Props) {
  const selected = selectedEntityIds(document, selection);
  const lit = new Set(
    layout.edges.filter(({ link }) =>
      (selection?.kind === 'link' ? [link.id] : [link.from, link.to]).includes(selection?.id ?? ''),
    ),
  );
  const near = new Set([...selected, ...[...lit].flatMap(({ link }) => [link.from, link.to])]);
  return (
    <g data-dimmed={selected.length > 0 || undefined}>
      <defs>
        <Arrowhead id="arrow" size={7} />
      </defs>
      {layout.zones.map((zone, column) => (
        <rect
          key={zone}
          className="zone"
          data-odd={column % 2 === 1 || undefined}
          x={column * COLUMN_WIDTH}
          width={COLUMN_WIDTH}
          height={layout.height}
          onClick={() => select(null)}
        />
      ))}
      {layout.edges.map((edge) => (
        <g
          key={edge.link.id}
          className="edge"
          data-id={edge.link.id}
          data-type={edge.link.type}
          data-set-aside={edge.setAside || undefined}
          data-lit={lit.has(edge) || undefined}
          onClick={() => select({ kind: 'link', id: edge.link.id })}
        >
          <path className="reach" d={edge.path} />
          <path className="line" d={edge.path} markerEnd={isOrdered(edge.link) ? 'url(#arrow)' : undefined} />
        </g>
      ))}
      {layout.nodes.map(({ entity, x, y }) => {
        const quote = quoteOf(document, entity);
        const choose = () => select({ kind: 'entity', id: entity.id });
        return (
          <g
            key={entity.id}
            className="node"
            {...entityLook(entity)}
            data-id={entity.id}
            data-lit={near.has(entity.id) || undefined}
            aria-current={selected.includes(entity.id) || undefined}
            role="button"
            tabIndex={0}
            transform={`translate(${x},${y})`}
            onClick={choose}
            onKeyDown={(event) => event.key === 'Enter' && choose()}
          >
            <title>{`${quote} (${describeEntity(entity)})`}</title>
            <rect
              y={-NODE_HEIGHT / 2}
              width={NODE_WIDTH}
              height={NODE_HEIGHT}
              rx={entity.tag === 'TIMEX3' ? NODE_HEIGHT / 2 : 4}
            />
            <text x={NODE_WIDTH / 2} dy="0.35em">
              {shorten(quote, LABEL_CHARACTERS)}
            </text>
          </g>
        );
      })}
    </g>
  );
});

import { greatest } from 'd3';
import type { Labelling } from '../../document/decisions';
import type { Label } from '../../document/schemes';
import type { Document } from '../../document/types';
import { arrangementsOf } from '../../reasoning/translate';
import { groupOf } from '../entity-style';
import { entityById } from '../state/look-up';

const STEP = 28;

/** Two bars, in one plain way that the label allows. */
export function Sketch({ document, link, label }: { document: Document; link: Labelling; label: Label }) {
  const at = greatest(
    arrangementsOf(label.orders),
    ({ s, e, S, E }) => new Set([s, e, S, E]).size + Number(s < S && e < E) / 2,
  )!;
  const bars = [
    { id: link.from, start: at.s, end: at.e },
    { id: link.to, start: at.S, end: at.E },
  ];
  return (
    <svg
      className="sketch"
      width={3 * STEP + 8}
      height={38}
      role="img"
      aria-label={`The first ${label.verb} the second`}
      data-vague={label.coarse === 'VAGUE' || undefined}
    >
      {bars.map(({ id, start, end }, row) => {
        const entity = entityById(document, id);
        return (
          <rect
            key={row}
            data-group={entity ? groupOf(entity) : 'TIMES'}
            x={start * STEP + 1}
            y={2 + row * 13}
            width={(end - start) * STEP}
            height={10}
            rx={3}
          />
        );
      })}
      <path d={`M1,33h${3 * STEP + 5}m-4,-3l4,3l-4,3`} />
    </svg>
  );
}

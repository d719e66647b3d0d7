import { confirmed, correctEntity } from '../../document/decisions';
import { applyEdits, changeEntity, type Edit } from '../../document/edits';
import type { Entity, EventEntity, PinnedDay } from '../../document/types';
import { Interpretation } from '../../reasoning/interpretation';
import { isExact } from '../../reasoning/placement';
import type { Side } from '../../reasoning/points';
import { dayOf, isoOf } from '../../time/calendar';
import { Field } from '../Field';
import { edit } from '../state/editing';

interface Props {
  interpretation: Interpretation;
  entity: Entity;
  lasts: boolean;
}

/** Dates in a dated note; in any other, days of the stay. Clearing a field gives the decision back to the note. */
export function DateCorrection({ interpretation, entity, lasts }: Props) {
  const { admission, discharge } = interpretation.times.stay;
  const placement = interpretation.placementOf(entity.id);
  if (entity.tag === 'TIMEX3') {
    if (entity.type !== 'DATE' && entity.type !== 'TIME') return null;
    const value = /^\d{4}-\d\d-\d\d/.exec(interpretation.valueOf(entity).value ?? '')?.[0] ?? '';
    return (
      <Field
        label="Date"
        type="date"
        value={value}
        onCommit={(typed) =>
          edit(
            'Date corrected',
            typed
              ? correctEntity(entity, { value: typed })
              : changeEntity(entity, { value: null, review: confirmed({ ...entity, review: undefined }) }),
          )
        }
      />
    );
  }
  if (entity.tag === 'OTHER') return null;
  const origin = admission !== null || discharge !== null ? 'calendar' : 'admission';
  const field = (side: Side, label: string) => {
    const range = placement[side][origin];
    const value = !isExact(range) ? '' : origin === 'calendar' ? isoOf(range[0]) : String(range[0] + 1);
    const commit = (typed: string) => {
      const day = typed === '' ? undefined : origin === 'calendar' ? dayOf(typed) : Number(typed) - 1;
      edit('Date corrected', pin(interpretation, entity, side, day === undefined ? undefined : { origin, day }));
    };
    return (
      <Field
        label={origin === 'calendar' ? label : `${label}, day`}
        type={origin === 'calendar' ? 'date' : 'number'}
        value={value}
        onCommit={commit}
      />
    );
  };
  return (
    <div className="cluster corrections">
      {field('start', lasts ? 'Start' : 'When')}
      {lasts && field('end', 'End')}
    </div>
  );
}

function pin({ document }: Interpretation, event: EventEntity, side: Side, day: PinnedDay | undefined): Edit {
  const change = changeEntity(event, { pinned: { ...event.pinned, [side]: day } });
  const { conflicts } = new Interpretation(applyEdits(document, [change]));
  if (conflicts.some(({ reason }) => reason.kind === 'pinned' && reason.id === event.id))
    throw new Error('The end cannot be before the start.');
  return change;
}

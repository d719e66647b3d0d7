import { changeSettings } from '../../document/edits';
import { checkStay } from '../../document/note';
import type { DateOrder } from '../../document/types';
import type { Interpretation } from '../../reasoning/interpretation';
import { stayDatesOf, type StayEnd } from '../../time/stay';
import { CommandButton } from '../commands/CommandButton';
import { Field } from '../Field';
import { edit } from '../state/editing';

export function StayDates({ interpretation: { document, times } }: { interpretation: Interpretation }) {
  const dates = stayDatesOf(times.stay);
  const set = (end: StayEnd) => (value: string) => {
    checkStay({ ...dates, [end]: value || null });
    const others = document.unknown?.filter((other) => other !== end) ?? [];
    edit(`Date of ${end}`, changeSettings({ [end]: value || null, unknown: value ? others : [...others, end] }));
  };
  return (
    <>
      <span className="push" />
      <Field label="Admitted" type="date" value={dates.admission ?? ''} onCommit={set('admission')} />
      <Field label="Discharged" type="date" value={dates.discharge ?? ''} onCommit={set('discharge')} />
      <label className={times.stay.orderAssumed ? 'warning' : undefined}>
        {times.stay.orderAssumed ? 'Assuming 03/04 is' : '03/04 is'}
        <select
          aria-label="Date order"
          value={times.stay.order}
          onChange={(event) => edit('Date order', changeSettings({ dateOrder: event.target.value as DateOrder }))}
        >
          <option value="month-first">March 4</option>
          <option value="day-first">3 April</option>
        </select>
      </label>
      <div className="cluster">
        <CommandButton id="undo" />
        <CommandButton id="redo" />
      </div>
    </>
  );
}

import { LANE_NAMES, type Timeline, type TimelineFilter } from '../../timeline/timeline';
import { FilterChips } from '../FilterChips';
import { select } from '../state/store';
import { EXPORTS } from './exports';

interface Props {
  timeline: Timeline;
  filter: TimelineFilter;
  onFilter: (filter: TimelineFilter) => void;
}

export function TimelineToolbar({ timeline, filter, onFilter }: Props) {
  return (
    <div className="toolbar">
      <input
        type="search"
        aria-label="Search events"
        placeholder="Search  /"
        size={12}
        spellCheck={false}
        value={filter.search}
        onChange={(event) => onFilter({ ...filter, search: event.target.value })}
        onKeyDown={(event) => {
          const first = timeline.inTimeOrder[0];
          if (event.key !== 'Enter' || !first) return;
          select({ kind: 'entity', id: first.mention.event.id });
          event.currentTarget.blur();
        }}
      />
      <FilterChips
        label="Lanes"
        names={LANE_NAMES}
        hidden={filter.hiddenLanes}
        onChange={(hiddenLanes) => onFilter({ ...filter, hiddenLanes })}
      />
      <div className="cluster push" role="group" aria-label="Export">
        <button onClick={() => print()}>Print</button>
        {Object.entries(EXPORTS).map(([name, save]) => (
          <button key={name} title={`Save as ${name}`} onClick={() => void save(timeline)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

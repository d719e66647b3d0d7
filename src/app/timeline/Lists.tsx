import { listedDetail } from '../../timeline/listed';
import type { Timeline } from '../../timeline/timeline';

/** What is not on the axis. Clicks are handled by the view, through `data-id`. */
export function Lists({
  timeline: { lists, interpretation },
  selected,
}: {
  timeline: Timeline;
  selected: readonly string[];
}) {
  if (lists.length === 0) return null;
  return (
    <div className="lists">
      {lists.map(({ kind, name, entries }) => (
        <section key={kind} aria-label={name} data-kind={kind}>
          <h3>{name}</h3>
          <ul>
            {entries.map((entry) => (
              <li key={entry.key} data-group={entry.lane}>
                <button
                  data-id={entry.mentions[0]!.event.id}
                  aria-current={entry.mentions.some(({ event }) => selected.includes(event.id)) || undefined}
                >
                  {entry.label} <span className="muted">{listedDetail(entry, interpretation.times.stay)}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

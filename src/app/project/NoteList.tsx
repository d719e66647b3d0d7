import './project.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useRef, useState } from 'react';
import type { Summary } from '../../storage/stored-note';
import { CommandButton } from '../commands/CommandButton';
import { openNote } from '../state/notes';
import { project } from '../state/project';
import { useStore } from '../state/store';
import { counted } from '../wording';

const ROW_HEIGHT = 50;
const STATUS_NAMES = { waiting: 'Not read yet', new: 'To review', begun: 'In progress', done: 'Done' };
type Status = keyof typeof STATUS_NAMES;

function statusOf({ waiting, done, reviewed }: Summary): Status {
  return done ? 'done' : reviewed > 0 ? 'begun' : waiting ? 'waiting' : 'new';
}

export function NoteList() {
  const summaries = useStore((state) => state.summaries);
  const openId = useStore((state) => state.note?.id);
  const reading = useStore((state) => state.reading);
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status | ''>('');
  const texts = useTexts(search !== '', summaries.length);
  const wanted = search.trim().toLowerCase();
  const shown = summaries.filter(
    (summary) =>
      (!status || statusOf(summary) === status) &&
      (!wanted || summary.name.toLowerCase().includes(wanted) || texts?.get(summary.id)?.includes(wanted)),
  );
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const openIndex = shown.findIndex(({ id }) => id === openId);
  useEffect(() => void (openIndex >= 0 && rows.scrollToIndex(openIndex)), [rows, openIndex]);
  const waiting = summaries.filter((summary) => summary.waiting).length;

  return (
    <nav className="notes" aria-label="Notes">
      <div className="notes-head">
        <input
          type="search"
          aria-label="Search notes"
          placeholder="Search notes"
          spellCheck={false}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <select aria-label="Status" value={status} onChange={(event) => setStatus(event.target.value as Status)}>
          <option value="">
            {counted(summaries.length, 'note')}, {summaries.filter(({ done }) => done).length} done
          </option>
          {Object.entries(STATUS_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div className="notes-rows" ref={scroller}>
        {shown.length === 0 && <p className="empty">No note matches.</p>}
        <ul style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => {
            const summary = shown[index]!;
            return (
              <Row
                key={summary.id}
                summary={summary}
                top={start}
                isOpen={summary.id === openId}
                isBeingRead={summary.id === reading}
              />
            );
          })}
        </ul>
      </div>
      <div className="notes-foot">
        {waiting > 0 && (
          <p className="cluster muted">
            {waiting} to be read
            <CommandButton id={reading ? 'pause' : 'resume'} className="link push">
              {reading ? 'Pause' : 'Resume'}
            </CommandButton>
          </p>
        )}
        <CommandButton id="add-files">Add files…</CommandButton>
        <CommandButton id="export">Export…</CommandButton>
      </div>
    </nav>
  );
}

const Row = memo(function Row({
  summary,
  top,
  isOpen,
  isBeingRead,
}: {
  summary: Summary;
  top: number;
  isOpen: boolean;
  isBeingRead: boolean;
}) {
  const { id, name, links, reviewed } = summary;
  const isBlind = useStore((state) => state.settings.blind);
  return (
    <li style={{ top, height: ROW_HEIGHT }}>
      <button
        aria-current={isOpen || undefined}
        data-status={statusOf(summary)}
        title={name}
        onClick={({ currentTarget, detail }) => (detail > 0 && currentTarget.blur(), void openNote(id))}
      >
        <span className="name">{name}</span>
        <span className="muted">{isBeingRead ? 'Being read…' : STATUS_NAMES[statusOf(summary)]}</span>
        {links > 0 && <span className="muted">{isBlind ? reviewed : `${reviewed}/${links}`}</span>}
        {links > 0 && !isBlind && <span className="meter" style={{ width: `${(100 * reviewed) / links}%` }} />}
      </button>
    </li>
  );
});

/** The notes' texts in lower case, read only once someone searches. */
function useTexts(isWanted: boolean, count: number): Map<string, string> | null {
  const [texts, setTexts] = useState<Map<string, string> | null>(null);
  useEffect(() => {
    if (isWanted)
      void project()
        .texts()
        .then((all) => setTexts(new Map(Array.from(all, ([id, text]) => [id, text.toLowerCase()]))));
  }, [isWanted, count]);
  return texts;
}

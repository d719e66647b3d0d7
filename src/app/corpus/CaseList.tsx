import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { type Case, labelsIn } from '../../research/cases';
import { openNote } from '../state/notes';
import { useStore } from '../state/store';
import { counted, labelWords, percent } from '../wording';
import { Panel } from './Panel';
import { useStudying } from './studying';

const ROW_HEIGHT = 64;

const keptWords = ({ topK, words }: Case) => topK.pair.map((index) => words[index]!.text).join(' ');

async function inspect({ note, ids }: Case): Promise<void> {
  await openNote(note.id, { kind: 'pair', ids });
  useStore.setState({ mode: 'pairs' });
}

export function CaseList() {
  const opened = useStudying((state) => state.opened);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({ count: opened?.cases.length ?? 0, getScrollElement: () => scroller.current, estimateSize: () => ROW_HEIGHT });
  if (!opened) return null;
  const { title, cases } = opened;
  return (
    <aside className="cases" aria-label="Opened pairs">
      <Panel
        title={`${title}: ${counted(cases.length, 'pair')}`}
        table={() => [
          ['note', 'first', 'second', 'gold', 'predicted', ...labelsIn(cases), 'kept words'],
          ...cases.map((item) => [item.note.name, ...item.quotes, item.gold ?? '', item.predicted, ...Object.values(item.probabilities), keptWords(item)]),
        ]}
      >
        <div className="case-rows" ref={scroller}>
          <ul style={{ height: list.getTotalSize() }}>
            {list.getVirtualItems().map(({ index, start }) => {
              const item = cases[index]!;
              return (
                <li key={index} style={{ top: start, height: ROW_HEIGHT }}>
                  <button onClick={() => void inspect(item)}>
                    <span className="claim">
                      {item.quotes[0]} <em>{labelWords(item.predicted)}</em> {item.quotes[1]}
                    </span>
                    <span className="muted">
                      {percent(item.probabilities[item.predicted]!)}
                      {item.gold && ` · gold: ${labelWords(item.gold)}`} · {item.note.name}
                    </span>
                    <span className="muted">{keptWords(item)}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      </Panel>
      <button className="close" aria-label="Close the list" onClick={() => useStudying.setState({ opened: null })}>
        ×
      </button>
    </aside>
  );
}

import './note.css';
import { memo, type MouseEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import type { Document, Entity } from '../../document/types';
import { entityLook } from '../entity-style';
import { entityById } from '../state/look-up';
import { useStore } from '../state/store';
import { describeEntity } from '../wording';
import { type Line, linesOf, piecesOf } from './lines';
import { selectedRange } from './ranges';

interface Props {
  document: Document;
  selected: readonly string[];
  onChoose: (id: string) => void;
  /** Drawn over the text, and scrolled with it. */
  overlay?: ReactNode;
  label?: string;
  children?: ReactNode;
}

export function NoteView({ document: shown, selected, onChoose, overlay, label = 'The note', children }: Props) {
  const { text, entities } = shown;
  // A span that a person made and then deleted has nothing to be restored to.
  const lines = useMemo(
    () =>
      linesOf(
        text,
        entities.filter(({ review, sources }) => review !== 'rejected' || sources.length > 0),
      ),
    [text, entities],
  );
  const chosen = selected.flatMap((id) => entityById(shown, id) ?? []);
  const scroller = useRef<HTMLDivElement>(null);
  const selectedKey = selected.join('\n');
  useLayoutEffect(() => {
    const marks = scroller.current!.querySelectorAll('[aria-current]');
    for (const mark of [marks[0], marks[marks.length - 1]]) mark?.scrollIntoView({ block: 'nearest' });
  }, [selectedKey]);
  useEffect(() => {
    const onSelection = () => {
      // A dialog takes the browser's selection for its own field.
      if (!useStore.getState().dialog) useStore.setState({ range: selectedRange(text) });
    };
    document.addEventListener('selectionchange', onSelection);
    return () => document.removeEventListener('selectionchange', onSelection);
  }, [text]);

  /** Where spans overlap, each click takes the next. */
  const onClick = ({ target }: MouseEvent) => {
    const at = Number((target as HTMLElement).closest('mark')?.dataset.start);
    if (Number.isNaN(at) || getSelection()?.isCollapsed === false) return;
    const covering = piecesOf(lines.find(({ end }) => end > at)!).find(({ start }) => start === at)!.entities;
    const current = selected.length === 1 ? covering.findIndex(({ id }) => id === selected[0]) : -1;
    onChoose(covering[(current + 1) % covering.length]!.id);
  };

  return (
    <section className="note" aria-label={label}>
      <div className="note-text" ref={scroller} tabIndex={0}>
        <div className="note-lines" onClick={onClick}>
          {lines.map((line) => (
            <MarkedLine
              key={line.start}
              text={text}
              line={line}
              chosen={chosen.filter(({ start, end }) => start < line.end && end > line.start)}
            />
          ))}
        </div>
        {overlay}
      </div>
      {children}
    </section>
  );
}

const MarkedLine = memo(
  function MarkedLine({ text, line, chosen }: { text: string; line: Line; chosen: Entity[] }) {
    return (
      <div data-start={line.start}>
        {piecesOf(line).map(({ start, end, entities }) => {
          const current = entities.find((entity) => chosen.includes(entity));
          const quote = text.slice(start, end);
          const entity = current ?? entities[0];
          return entity ? (
            <Mark
              key={start}
              start={start}
              quote={quote}
              entity={entity}
              isStacked={entities.length > 1}
              isCurrent={!!current}
            />
          ) : (
            quote
          );
        })}
      </div>
    );
  },
  (a, b) => a.text === b.text && shallow(a.line.entities, b.line.entities) && shallow(a.chosen, b.chosen),
);

const Mark = memo(function Mark({
  start,
  quote,
  entity,
  isStacked,
  isCurrent,
}: {
  start: number;
  quote: string;
  entity: Entity;
  isStacked: boolean;
  isCurrent: boolean;
}) {
  return (
    <mark
      {...entityLook(entity)}
      data-id={entity.id}
      data-start={start}
      data-stacked={isStacked || undefined}
      aria-current={isCurrent || undefined}
      title={describeEntity(entity)}
    >
      {quote}
    </mark>
  );
});

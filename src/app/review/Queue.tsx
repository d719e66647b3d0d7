import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import type { SchemeId } from '../../document/schemes';
import type { Link } from '../../document/types';
import { Claim, type LabelledText } from '../Claim';
import { CommandButton } from '../commands/CommandButton';
import { useStore } from '../state/store';
import { useSize } from '../use-size';
import { percent } from '../wording';
import { goTo } from './link-actions';
import { enginesDisagree, groupFrom, rowsOf } from './queue';
import { schemeOf, shownAs, useReview } from './review-state';
import { StateBadge } from './StateBadge';

const ROW_HEIGHT = 26;
const ROWS_ABOVE = 2;

export function Queue() {
  const document = useStore((state) => state.document!);
  const scheme = useStore(schemeOf);
  const { queue, cursor, order, insight } = useReview();
  const rows = rowsOf(queue, document);
  const index = rows.findIndex(({ id }) => id === cursor);
  const conflicted = useMemo(() => new Set(insight?.conflicts.flatMap(({ ids }) => ids)), [insight]);
  const { text, entities } = document;
  const labelled = useMemo(() => ({ text, entities }), [text, entities]);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const group = groupFrom(rows, index, document, order);
  const { height } = useSize(scroller);
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = scroller.current!;
    const isInView = index * ROW_HEIGHT >= scrollTop && (index + group.length) * ROW_HEIGHT <= scrollTop + clientHeight;
    if (index >= 0 && !isInView)
      scroller.current!.scrollTop =
        (index - (clientHeight > (group.length + ROWS_ABOVE) * ROW_HEIGHT ? ROWS_ABOVE : 0)) * ROW_HEIGHT;
  }, [index, group.length, height]);

  return (
    <>
      <div className="toolbar">
        <span data-testid="progress">
          {rows.filter(({ review }) => review).length} of {rows.length} reviewed
        </span>
        <span className="cluster push" role="group" aria-label="Order">
          <CommandButton id="by-text" aria-pressed={order === 'text'}>
            By text
          </CommandButton>
          <CommandButton id="by-doubt" aria-pressed={order === 'doubt'}>
            By doubt
          </CommandButton>
        </span>
        <CommandButton id="accept-group">Accept {group.filter(({ review }) => !review).length}</CommandButton>
      </div>
      <div className="queue" ref={scroller} tabIndex={0}>
        {rows.length === 0 && <p className="empty">There are no links yet.</p>}
        <ul style={{ height: list.getTotalSize() }} aria-label="Queue">
          {list.getVirtualItems().map(({ index: row, start }) => {
            const link = rows[row]!;
            const doubt = conflicted.has(link.id)
              ? 'conflict'
              : !link.review && enginesDisagree(link)
                ? 'disagree'
                : null;
            return (
              <Row
                key={link.id}
                {...{ document: labelled, link, scheme, doubt }}
                top={start}
                isCurrent={row === index}
                isInGroup={group.includes(link)}
              />
            );
          })}
        </ul>
      </div>
    </>
  );
}

interface RowProps {
  document: LabelledText;
  link: Link;
  scheme: SchemeId;
  doubt: string | null;
  top: number;
  isCurrent: boolean;
  isInGroup: boolean;
}

const Row = memo(function Row({ document, link, scheme, doubt, top, isCurrent, isInGroup }: RowProps) {
  return (
    <li
      style={{ top, height: ROW_HEIGHT }}
      data-id={link.id}
      data-review={link.review}
      data-in-group={isInGroup || undefined}
      aria-current={isCurrent || undefined}
      onClick={() => goTo(link)}
    >
      <StateBadge item={link} />
      <Claim document={document} link={shownAs(link, scheme)} />
      {link.comment && <span title={link.comment}>⚑</span>}
      {doubt ? (
        <span className="doubt">{doubt}</span>
      ) : (
        !link.review && <span className="muted">{percent(link.confidence)}</span>
      )}
    </li>
  );
});

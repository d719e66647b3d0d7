import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { labelOf } from '../../document/schemes';
import { fragmentsOf } from '../../document/spans';
import { Arrowhead } from '../Arrowhead';
import { drawnRange } from '../note/ranges';
import { entityById, linkById } from '../state/look-up';
import { useStore } from '../state/store';
import { useSize } from '../use-size';
import { useReview } from './review-state';

const MOST_ARCS = 12;
const RISE = 15;

/** Only the selection's links are drawn, or the hint letters. They lie over the text, which so never reflows. */
export function Arcs() {
  const document = useStore((state) => state.document!);
  const selection = useStore((state) => state.selection);
  const linking = useReview((state) => state.linking);
  const implied = useReview((state) => (state.panel === 'implied' ? state.insight?.implied : undefined));
  const sheet = useRef<HTMLDivElement>(null);
  const { width } = useSize(sheet);
  const [drawn, setDrawn] = useState<ReactNode>(null);

  useLayoutEffect(() => {
    const origin = sheet.current!.getBoundingClientRect();
    const boxOf = (id: string) => {
      const entity = entityById(document, id);
      const [start, end] = entity && entity.review !== 'rejected' ? fragmentsOf(entity)[0]! : [0, 0];
      const box = start < end && drawnRange({ start, end })?.getClientRects()[0];
      return box ? new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height) : null;
    };
    const arc = (link: { from: string; to: string; type: string }, look: string) => {
      const [from, to] = (labelOf(link).coarse === 'AFTER' ? [link.to, link.from] : [link.from, link.to]).map(boxOf);
      const isOrdered = ['BEFORE', 'AFTER'].includes(labelOf(link).coarse);
      return (
        from &&
        to && (
          <path
            key={`${look} ${link.from} ${link.to} ${link.type}`}
            data-look={look}
            d={pathOf(from, to)}
            markerEnd={isOrdered ? 'url(#arc-head)' : undefined}
          />
        )
      );
    };
    const hint = ([key, id]: [string, string]) => {
      const box = boxOf(id);
      return (
        box && (
          <g key={key} className="hint" data-hint={key} data-target={id} transform={`translate(${box.x},${box.y - 2})`}>
            <rect x={-7} y={-8} width={15} height={15} rx={3} />
            <text dy="0.3em">{key}</text>
          </g>
        )
      );
    };
    const links =
      selection?.kind === 'link'
        ? [linkById(document, selection.id) ?? []].flat()
        : document.links
            .filter(({ from, to, review }) => (from === selection?.id || to === selection?.id) && review !== 'rejected')
            .slice(0, MOST_ARCS);
    setDrawn(
      linking && !linking.to
        ? [...linking.hints].map(hint)
        : linking
          ? arc({ from: linking.from, to: linking.to!, type: '' }, 'stated')
          : [...(implied ?? []).map((link) => arc(link, 'implied')), ...links.map((link) => arc(link, 'stated'))],
    );
  }, [document, selection, linking, implied, width]);

  return (
    <div className="arcs" ref={sheet} aria-hidden>
      <svg>
        <Arrowhead id="arc-head" size={8} />
        {drawn}
      </svg>
    </div>
  );
}

/** Over the line when both are on one, and otherwise from the foot of the upper to the head of the lower. */
function pathOf(from: DOMRect, to: DOMRect): string {
  const down = Math.abs(from.y - to.y) < 4 ? 0 : Math.sign(to.y - from.y);
  const [x1, x2] = [from, to].map(({ x, width }) => x + width / 2);
  const [y1, y2] = [down > 0 ? from.bottom + 1 : from.top - 1, down < 0 ? to.bottom + 1 : to.top - 1];
  const rise = down === 0 ? RISE : Math.min(RISE * 2, Math.abs(y2 - y1));
  return `M${x1},${y1}C${x1},${y1 + (down > 0 ? rise : -rise)} ${x2},${y2 + (down < 0 ? rise : -rise)} ${x2},${y2}`;
}

import { useLayoutEffect, useRef } from 'react';
import type { Evidence, EvidenceWord } from '../../research/evidence';
import { useSize } from '../use-size';
import { Figure, type FigureOptions } from './Figure';
import { FigureKey, KEY_HEIGHT } from './FigureKey';

export function FigureArea({
  evidence,
  options,
  onWord,
}: {
  evidence: Evidence;
  options: FigureOptions;
  onWord?: (word: EvidenceWord) => void;
}) {
  const area = useRef<HTMLDivElement>(null);
  const { width } = useSize(area);
  useLayoutEffect(() => void area.current!.querySelector('[data-role]')?.scrollIntoView({ block: 'center' }), [width]);
  return (
    <>
      <svg className="figure-key drawn" height={KEY_HEIGHT}>
        <FigureKey evidence={evidence} head={options.head} />
      </svg>
      <div className="figure-area" ref={area} tabIndex={0}>
        {width > 0 && <Figure evidence={evidence} width={Math.floor(width)} onWord={onWord} onScreen {...options} />}
      </div>
    </>
  );
}

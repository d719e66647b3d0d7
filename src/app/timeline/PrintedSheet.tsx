import { useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Sheet } from '../../timeline/drawing/Sheet';
import type { Timeline } from '../../timeline/timeline';

/** Stands in for the whole app on paper. It is drawn only while the browser prints. */
export function PrintedSheet({ timeline }: { timeline: Timeline }) {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal: listening.signal });
    addEventListener('afterprint', () => setPrinting(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const sheet = (
    <div className="printed">
      <Sheet timeline={timeline} />
    </div>
  );
  return printing && createPortal(sheet, document.body);
}

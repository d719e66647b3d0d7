import { type RefObject, useEffect, useState } from 'react';

const STEP = 1.25;

export interface Zoom {
  scale: number;
  by: (factor: number) => void;
  reset: () => void;
}

/** A scale that Ctrl+wheel and pinching change over `area`. The plain wheel is left to scroll. */
export function useZoom(area: RefObject<HTMLElement | null>, least: number, most: number): Zoom {
  const [scale, setScale] = useState(1);
  const bounded = (value: number) => Math.min(most, Math.max(least, value));
  useEffect(() => {
    const element = area.current!;
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      setScale((current) => bounded(current * 2 ** (-event.deltaY / 300)));
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  });
  return { scale, by: (factor) => setScale(bounded(scale * factor)), reset: () => setScale(1) };
}

export function ZoomButtons({ zoom }: { zoom: Zoom }) {
  return (
    <div className="cluster" role="group" aria-label="Zoom">
      <button aria-label="Zoom out" onClick={() => zoom.by(1 / STEP)}>
        −
      </button>
      <button aria-label="Zoom in" onClick={() => zoom.by(STEP)}>
        +
      </button>
      <button onClick={zoom.reset}>Fit</button>
    </div>
  );
}

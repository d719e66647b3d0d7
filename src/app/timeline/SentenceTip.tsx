import { STATUS_NAMES } from '../../timeline/status';
import type { Timeline } from '../../timeline/timeline';
import { whenWords } from '../../timeline/when';
import { Excerpt } from '../Excerpt';

export interface Hover {
  id: string;
  x: number;
  y: number;
}

const WIDTH = 360;
const GAP = 14;

export function SentenceTip({
  timeline: { inTimeOrder, interpretation },
  hover,
}: {
  timeline: Timeline;
  hover: Hover;
}) {
  const found = inTimeOrder.find(({ mention }) => mention.event.id === hover.id);
  if (!found) return null;
  const { entry, mention } = found;
  const vertical = hover.y > innerHeight / 2 ? { bottom: innerHeight - hover.y + GAP } : { top: hover.y + GAP };
  return (
    <div
      className="tip"
      role="tooltip"
      style={{ width: WIDTH, left: Math.min(hover.x, innerWidth - WIDTH - GAP), ...vertical }}
    >
      <strong>
        {entry.status === 'happened' ? whenWords(mention, interpretation.times.stay) : STATUS_NAMES[entry.status]}
      </strong>
      <Excerpt text={interpretation.document.text} spans={[mention.event]} />
    </div>
  );
}

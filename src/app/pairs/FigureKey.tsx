import { range } from 'd3';
import type { Evidence } from '../../research/evidence';
import { MUTED } from '../../timeline/drawing/style';
import { labelWords, percent } from '../wording';
import { shownWeights } from './queries';

export const [MARGIN, KEY_HEIGHT] = [14, 54];
export const PATH = '#007d5b';

export function FigureKey({ evidence, head }: { evidence: Evidence; head: number | null }) {
  const { topK, path, probabilities } = evidence;
  const { largest, looks } = shownWeights(evidence, head);
  const summary = Object.entries(probabilities)
    .map(([label, probability]) => `${labelWords(label)} ${percent(probability)}`)
    .join(', ');
  return (
    <>
      <text x={MARGIN} y={20} fontSize={11.5} fill={MUTED}>
        K = {topK.pair.length} (boxed), {head === null ? 'mean of the heads' : `head ${head + 1}`}: {summary}
      </text>
      <g transform={`translate(${MARGIN},30)`} fontSize={10} fill={MUTED}>
        <text y={12}>0</text>
        {looks.flatMap(({ query, shade }, row) =>
          range(12).map((step) => (
            <rect
              key={query + step}
              x={10 + step * 7}
              y={row * 6}
              width={7}
              height={5}
              fill={shade((largest * step) / 11)}
            />
          )),
        )}
        <text x={99} y={12}>
          {largest.toFixed(2)}
        </text>
        <path d="M140,8h18" stroke={PATH} strokeWidth={2} />
        <text x={163} y={12}>
          {path.length > 0 ? 'path between the entities' : 'no path: different sentences'}
        </text>
      </g>
    </>
  );
}

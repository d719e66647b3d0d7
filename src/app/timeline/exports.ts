import { timelineCsv } from '../../timeline/table';
import type { Timeline } from '../../timeline/timeline';
import { download, rasterised, SVG_TYPE } from '../download';

export const EXPORTS: Record<string, (timeline: Timeline) => Promise<void>> = {
  SVG: async (timeline) => download('timeline.svg', await svgOf(timeline), SVG_TYPE),
  PNG: async (timeline) => download('timeline.png', await rasterised(await svgOf(timeline)), 'image/png'),
  CSV: async (timeline) => download('timeline.csv', timelineCsv(timeline), 'text/csv'),
};

async function svgOf(timeline: Timeline): Promise<string> {
  const { timelineSvg } = await import('../../timeline/drawing/svg');
  return timelineSvg(timeline);
}

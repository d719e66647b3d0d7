import { timelineCsv } from '../../timeline/table';
import type { Timeline } from '../../timeline/timeline';

const PNG_SCALE = 2;
/** Browsers refuse a canvas with a longer side than this. */
const LONGEST_SIDE = 16_000;

export const EXPORTS: Record<string, (timeline: Timeline) => Promise<void>> = {
  SVG: async (timeline) => save('timeline.svg', await svgOf(timeline)),
  PNG: async (timeline) => save('timeline.png', await rasterised(await svgOf(timeline))),
  CSV: async (timeline) => save('timeline.csv', new Blob([timelineCsv(timeline)], { type: 'text/csv' })),
};

async function svgOf(timeline: Timeline): Promise<Blob> {
  const { timelineSvg } = await import('../../timeline/drawing/svg');
  return new Blob([timelineSvg(timeline)], { type: 'image/svg+xml' });
}

async function rasterised(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / image.height);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function save(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

const PNG_SCALE = 2;
/** Browsers refuse a canvas with a longer side than this. */
const LONGEST_SIDE = 16_000;

export function download(name: string, content: BlobPart, type?: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([content], { type })),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export const SVG_TYPE = 'image/svg+xml';

export async function rasterised(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: SVG_TYPE })) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

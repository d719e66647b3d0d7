import type { Evidence } from '../../research/evidence';
import { xmlSafe } from '../../text/xml-safe';
import { download, rasterised, SVG_TYPE } from '../download';
import { useStore } from '../state/store';
import { Figure, type FigureOptions } from './Figure';

export const PAIR_EXPORTS = ['SVG', 'PNG', 'JSON'] as const;
const WIDTH = 1000;

export async function exportPair(
  format: (typeof PAIR_EXPORTS)[number],
  evidence: Evidence,
  options: FigureOptions,
  more: object,
): Promise<void> {
  const { note, backend } = useStore.getState();
  if (format === 'JSON')
    return download(
      'pair.json',
      JSON.stringify({ id: note?.name, pack: backend?.pack, ...more, ...evidence }),
      'application/json',
    );
  const { renderToStaticMarkup } = await import('react-dom/server');
  const svg = xmlSafe(renderToStaticMarkup(<Figure evidence={evidence} width={WIDTH} {...options} />));
  if (format === 'SVG') download('pair.svg', svg, SVG_TYPE);
  else download('pair.png', await rasterised(svg), 'image/png');
}

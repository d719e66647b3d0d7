import { renderToStaticMarkup } from 'react-dom/server';
import { xmlSafe } from '../../text/xml-safe';
import type { Timeline } from '../timeline';
import { Sheet } from './Sheet';

export function timelineSvg(timeline: Timeline): string {
  return xmlSafe(renderToStaticMarkup(<Sheet timeline={timeline} />));
}

import { renderToStaticMarkup } from 'react-dom/server';
import type { Timeline } from '../timeline';
import { Sheet } from './Sheet';

/** What XML 1.0 cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function timelineSvg(timeline: Timeline): string {
  return renderToStaticMarkup(<Sheet timeline={timeline} />).replace(NOT_XML, ' ');
}

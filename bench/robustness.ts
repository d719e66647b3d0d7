/** How well a note's events and days survive the ways in which people save it. */
import wrapAnsi from 'wrap-ansi';
import { type Document, isEvent, quoteOf } from '../src/document/types';
import { Interpretation } from '../src/reasoning/interpretation';

export const SAVED_AS: Record<string, (text: string) => string> = {
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'wrapped at 72 columns': (text) => wrapAnsi(text, 72),
  capitals: (text) => text.toUpperCase(),
};

/** Events agree when their words, type and every bound of their start and end do. F1 is twice `shared` over `total`. */
export function agreementOf(clean: Document, saved: Document): { shared: number; total: number } {
  const [ours, theirs] = [placedEvents(clean), placedEvents(saved)];
  const total = ours.length + theirs.length;
  const shared = ours.filter((event) => theirs.includes(event) && theirs.splice(theirs.indexOf(event), 1)).length;
  return { shared, total };
}

function placedEvents(document: Document): string[] {
  const interpretation = new Interpretation(document);
  return document.entities.filter(isEvent).map((event) => {
    const { start, end } = interpretation.placementOf(event.id);
    return [quoteOf(document, event).toLowerCase(), event.type, Object.values(start), Object.values(end)].join();
  });
}

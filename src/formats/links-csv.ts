import { quoteOf } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import { csv } from '../text/csv';

const END_FIELDS = ['id', 'text', 'type', 'start', 'end'];
const FIELDS = [
  'note',
  'link',
  ...END_FIELDS.map((name) => `from ${name}`),
  'label',
  ...END_FIELDS.map((name) => `to ${name}`),
  ...['scheme', 'state', 'by', 'engines', 'confidence', 'comment'],
];

export function linkRows(
  note: string,
  { document, entities, links, setAsideLinks }: Interpretation,
): (string | number)[][] {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  const end = (id: string) => {
    const entity = byId.get(id);
    return entity
      ? [id, quoteOf(document, entity), entity.label ?? entity.type, entity.start, entity.end]
      : [id, '', '', '', ''];
  };
  return links.map(
    ({ id, from, to, type, scheme = 'chartline', review, by = '', sources, confidence, comment = '' }) => {
      const state = review ?? (setAsideLinks.has(id) ? 'set aside' : 'suggested');
      return [
        note,
        id,
        ...end(from),
        type,
        ...end(to),
        scheme,
        state,
        by,
        sources.join(' '),
        Number(confidence.toFixed(3)),
        comment,
      ];
    },
  );
}

export function linksCsv(rows: (string | number)[][]): string {
  return csv(FIELDS, rows);
}

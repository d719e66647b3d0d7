/** The order of the review, which never changes under the cursor. */
import { type Document, isAnchor, type Link } from '../../document/types';
import { firstIndexWhere } from '../../text/words';
import { scanText } from '../../time/note-context';
import { entityById, linkById } from '../state/look-up';
import type { QueueOrder } from './review-state';

const LARGEST_GROUP = 8;

/** By the later end, so that each link comes up once both ends have been read. */
function placeOf(document: Document, { from, to }: Link): [number, number] {
  const starts = [from, to].flatMap((id) => entityById(document, id)?.start ?? []);
  return [Math.max(0, ...starts), Math.min(document.text.length, ...starts)];
}

export function enginesDisagree({ readings }: Link): boolean {
  return new Set(Object.values(readings)).size > 1;
}

export function sortedQueue(document: Document, order: QueueOrder, conflicted: ReadonlySet<string>): string[] {
  const keyOf = (link: Link) =>
    order === 'text'
      ? placeOf(document, link)
      : [Number(!!link.review), conflicted.has(link.id) ? 0 : enginesDisagree(link) ? 1 : 2, link.confidence];
  return document.links
    .map((link) => ({ id: link.id, key: keyOf(link) }))
    .sort((a, b) => a.key.map((value, index) => value - b.key[index]!).find(Boolean) ?? 0)
    .map(({ id }) => id);
}

/** New links go to their place in the text, or to the end of a queue of doubts. Without any, the queue is returned as it is. */
export function withNewLinks(queue: string[], document: Document, order: QueueOrder): string[] {
  const queued = new Set(queue);
  const added = sortedQueue(
    { ...document, links: document.links.filter(({ id }) => !queued.has(id)) },
    order,
    new Set(),
  );
  if (added.length === 0) return queue;
  const merged = queue.filter((id) => linkById(document, id));
  if (order === 'doubt' || merged.length === 0) return [...merged, ...added];
  const later = (id: string) => placeOf(document, linkById(document, id)!)[0];
  for (const id of added)
    merged.splice(
      firstIndexWhere(merged, (other) => later(other) > later(id)),
      0,
      id,
    );
  return merged;
}

let latest: { queue: string[]; document: Document; rows: Link[] } | undefined;

/** A rejected link keeps its row. One whose span was rejected leaves with it. */
export function rowsOf(queue: string[], document: Document): Link[] {
  if (latest?.queue === queue && latest.document === document) return latest.rows;
  const stands = (id: string) => {
    const entity = entityById(document, id);
    return entity ? entity.review !== 'rejected' : isAnchor(id);
  };
  const rows = queue.flatMap((id) => linkById(document, id) ?? []).filter(({ from, to }) => stands(from) && stands(to));
  latest = { queue, document, rows };
  return rows;
}

/** The rows from this one on that Shift+Enter accepts: those of one sentence, or a few of the doubts. */
export function groupFrom(rows: readonly Link[], index: number, document: Document, order: QueueOrder): Link[] {
  const { words } = scanText(document.text);
  const sentenceOf = (link: Link) =>
    words[firstIndexWhere(words, ({ end }) => end > placeOf(document, link)[0])]?.sentence;
  const next = index < 0 ? [] : rows.slice(index, index + LARGEST_GROUP);
  const end = order === 'text' ? next.findIndex((link) => sentenceOf(link) !== sentenceOf(next[0]!)) : -1;
  return end < 0 ? next : next.slice(0, end);
}

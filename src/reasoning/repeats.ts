/** Finds later mentions of something that is still going on, and whose onset before admission the note has dated. */
import { type Document, type Entity, type EventEntity, happened, isEvent, type Link, quoteOf } from '../document/types';
import type { NoteTimes } from '../time/values';
import { isExact } from './placement';

const LEAST_LASTING = 0.5;
const LEAST_BEFORE_ADMISSION = 0.5;

/** The same for words that name the same thing, such as "Fevers" and "persistent fever". */
export function thingNamed(words: string): string {
  return words
    .toLowerCase()
    .replace(/^(?:repeat|initial|serial|home|iv|intravenous|oral|persistent|continued|ongoing) (?=\w)/, '')
    .replace(/(?<=\w{3})s$/, '');
}

/** Each repeat `id` with the first mention `of` it. `entities` are in text order, and `dated` holds ids. */
export function repeatedEvents(
  document: Document,
  entities: readonly Entity[],
  dated: ReadonlySet<string>,
): { id: string; of: string }[] {
  const onsets = new Map<string, string>();
  return entities.filter(isOngoing).flatMap((event) => {
    const thing = `${event.type} ${thingNamed(quoteOf(document, event))}`;
    const of = onsets.get(thing);
    if (!dated.has(event.id)) return of ? [{ id: event.id, of }] : [];
    // A mention with a date of its own may be a new episode.
    if (event.stay!.start.BEFORE_ADMISSION > LEAST_BEFORE_ADMISSION) onsets.set(thing, event.id);
    else onsets.delete(thing);
    return [];
  });
}

/** The entities that stand next to a time which names one day, and overlap it. */
export function besideDays(entities: readonly Entity[], links: readonly Link[], { readings }: NoteTimes): string[] {
  const places = new Map(entities.map(({ id }, index) => [id, index]));
  const isDay = (id: string) => {
    const tie = readings.get(id)?.tie;
    return tie && isExact(tie.days);
  };
  return links
    .filter(({ from, to, type }) => type === 'OVERLAP' && Math.abs(places.get(from)! - places.get(to)!) === 1)
    .flatMap(({ from, to }) => (isDay(from) ? to : isDay(to) ? from : []));
}

function isOngoing(entity: Entity): entity is EventEntity {
  const canLast = isEvent(entity) && (entity.type === 'PROBLEM' || entity.type === 'TREATMENT');
  return canLast && happened(entity) && (entity.stay?.lasting ?? 0) > LEAST_LASTING;
}

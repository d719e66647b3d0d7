import { quoteOf } from '../document/types';
import { csv } from '../text/csv';
import { isoOf } from '../time/calendar';
import { hasTime, STATUS_NAMES } from './status';
import { LANE_NAMES, type Timeline } from './timeline';
import { whenWords } from './when';

/** One row per mention, in time order. */
export function tableRows({ interpretation, inTimeOrder }: Timeline) {
  const { document, times } = interpretation;
  return inTimeOrder
    .map(({ entry, mention }) => {
      const isTimed = hasTime(entry.status);
      const [earliest, latest] = mention.placement.start.calendar.map((day) =>
        isTimed && Number.isFinite(day) ? isoOf(day) : '',
      );
      return {
        id: mention.event.id,
        when: isTimed ? whenWords(mention, times.stay) : '',
        event: quoteOf(document, mention.event),
        detail: mention.detail ?? '',
        lane: LANE_NAMES[entry.lane],
        status: STATUS_NAMES[entry.status],
        earliest: earliest!,
        latest: latest!,
        sentence: quoteOf(document, mention.sentence),
      };
    })
    .sort((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status));
}

const STATUS_ORDER: string[] = Object.values(STATUS_NAMES);

export function timelineCsv(timeline: Timeline): string {
  const fields = ['When', 'Event', 'Value or dose', 'Lane', 'Status', 'Earliest start', 'Latest start', 'Sentence'];
  const data = tableRows(timeline).map((row) => [
    row.when,
    row.event,
    row.detail,
    row.lane,
    row.status,
    row.earliest,
    row.latest,
    row.sentence,
  ]);
  return csv(fields, data);
}

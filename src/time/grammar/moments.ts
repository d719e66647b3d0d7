import type { TimeMod } from '../../document/labels';
import type { Day, Meaning } from '../meaning';
import { modOf } from './amounts';
import { exactDate, period, weekday } from './dates';
import { ordinal, whole } from './numbers';
import { landmark, neighbour, reference, relativeDay, shift } from './relative-days';
import { either, maybe, pattern, sequence, table } from './rules';

function onTheClock(hour: number, minute: number, afternoon?: boolean): string | null {
  if (minute > 59 || hour > (afternoon === undefined ? 23 : 12)) return null;
  const hours = afternoon === undefined ? hour : (hour % 12) + (afternoon ? 12 : 0);
  return [hours, minute].map((part) => String(part).padStart(2, '0')).join(':');
}

const isAfternoon = table({
  'a\\.m\\.?|am|in +the +morning': false,
  'p\\.m\\.?|pm|in +the +(?:afternoon|evening)|at +night': true,
});
const hourAndMinute = (source: RegExp) => pattern(source, (hour, minute) => [Number(hour), Number(minute)] as const);
const fourDigits = (source: RegExp) =>
  sequence([hourAndMinute(source)], ([[hour, minute]]) => onTheClock(hour, minute));

const clock = either<string>(
  sequence([hourAndMinute(/(\d\d?)[:h](\d\d)(?::\d\d)?/), maybe(/h|hrs|hours/)], ([[hour, minute]]) =>
    onTheClock(hour, minute),
  ),
  sequence([hourAndMinute(/(\d\d?)[:.](\d\d)(?::\d\d)?/), isAfternoon], ([[hour, minute], afternoon]) =>
    onTheClock(hour, minute, afternoon),
  ),
  sequence([table({ '(?:a )?quarter past': 15, 'half past': 30 }), whole, isAfternoon], ([minute, hour, afternoon]) =>
    onTheClock(hour, minute, afternoon),
  ),
  sequence([whole, maybe(/o'clock/), isAfternoon], ([hour, , afternoon]) => onTheClock(hour, 0, afternoon)),
  sequence([whole, /o'clock(?= (?:that|this|the next|on the) )/], ([hour]) => onTheClock(hour, 0)),
  fourDigits(/(?<=\bat )(\d\d)\.(\d\d)/),
  fourDigits(/(\d\d)(\d\d) *(?:hours|hrs|h)/),
  fourDigits(/(?<=(?:\b(?:at|around|about|approximately|approx|by)|@) *)(\d\d)(\d\d)/),
  table({ '(?:12 +)?noon|midday': '12:00', '(?:12 +)?midnight': '00:00' }),
);

const partOfDay = table({ 'morning|early +hours|am|a\\.m\\.': 'MO', afternoon: 'AF', evening: 'EV', night: 'NI' });

const day = either<Day>(
  exactDate,
  sequence([weekday, maybe(/[.,]/), exactDate], ([, , date]) => date),
  relativeDay,
);

const moment = (on: Day | null, at: string | null, mod?: TimeMod): Meaning => ({
  kind: 'moment',
  day: on,
  clock: at,
  mod,
});

/** "The next morning", "the night of 3/4", "Monday evening". */
const partOfADay = either<[Day | null, string]>(
  sequence([/(?:(?:later|earlier|early|late) +)?(?:that|(?:(?:the|that) +)?same)/, partOfDay], ([, part]) => [
    shift('narrative', 0),
    part,
  ]),
  sequence([/(?:(?:later|earlier|early) +)?this/, partOfDay], ([, part]) => [shift('now', 0), part]),
  sequence([maybe(/early|late/), neighbour, partOfDay], ([, from, part]) => [shift(from.base, from.direction), part]),
  sequence([/the/, partOfDay, reference], ([, part, from]) => [shift(from.base, from.direction), part]),
  sequence([/(?=morn|even|night)/, partOfDay, reference], ([, part, from]) =>
    from.base === 'named' ? null : [shift(from.base, from.direction), part],
  ),
  sequence([/(?<=\b(?:on|by|during) )(?:the|his|her)/, ordinal, /night/], ([, count]) => [
    shift('admission', count - 1),
    'NI',
  ]),
  sequence(
    [
      maybe(/the/),
      partOfDay,
      /of/,
      either(
        day,
        sequence([landmark], ([base]) => shift(base, 0)),
      ),
    ],
    ([, part, , on]) => [on, part],
  ),
  sequence([/(?<=\b(?:by|in|during) )(?:the )?(?:early |late )?(?=morn|after|even|night)/, partOfDay], ([, part]) => [
    null,
    part,
  ]),
  sequence([day, partOfDay], ([on, part]) => [on, part]),
  table<[Day | null, string]>({
    tonight: [shift('now', 0), 'NI'],
    overnight: [null, 'NI'],
    '(?:the )?first night(?: of admission)?': [shift('admission', 0), 'NI'],
    'later +today': [shift('now', 0), 'AF'],
  }),
);

const stretch = table<TimeMod>({
  'early(?: +in)?|(?:the +)?(?:beginning|start) +of': 'START',
  'mid-?|(?:the +)?middle +of': 'MIDDLE',
  'late(?: +in)?|(?:the +)?end +of': 'END',
});

export const moments = either<Meaning>(
  sequence([day], ([on]) => moment(on, null, on.kind === 'shift' ? modOf(on.amount) : undefined)),
  sequence([maybe(stretch), period], ([mod, on]) => moment(on, null, mod)),
  sequence([clock], ([at]) => moment(null, at)),
  sequence([clock, maybe(/on|,/), day], ([at, , on]) => moment(on, at)),
  sequence([day, maybe(/,? *(?:at|@)|,|t(?=\d)/), clock], ([on, , at]) => moment(on, at)),
  sequence([exactDate, fourDigits(/(?<=\d\/\d+) (\d\d)(\d\d)(?! *(?:mg|ml|mcg|units))/)], ([on, at]) => moment(on, at)),
  sequence([partOfADay], ([[on, part]]) => moment(on, part)),
  sequence([clock, maybe(/on/), partOfADay], ([at, , [on, part]]) =>
    moment(
      on,
      at < '12' && part !== 'MO' && (part !== 'NI' || at >= '07')
        ? onTheClock(Number(at.slice(0, 2)), Number(at.slice(3)), true)
        : at,
    ),
  ),
);

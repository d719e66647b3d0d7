/** Turns a note's events into what the timeline shows: repeat mentions grouped, each with its status and place. */
import { group } from 'd3';
import type { EventType } from '../document/labels';
import { type EventEntity, isEvent, quoteOf } from '../document/types';
import type { Interpretation } from '../reasoning/interpretation';
import type { Placement, PointPlacement } from '../reasoning/placement';
import { endOf, type Point, startOf } from '../reasoning/points';
import { thingNamed } from '../reasoning/repeats';
import type { Stop } from '../reasoning/stops';
import { sentencesOf } from '../text/segment';
import { offsetsOf, type TextSpan, wordsCovering } from '../text/words';
import { scanText } from '../time/note-context';
import { detailOf } from './detail';
import { type Status, statusOf } from './status';

export interface Mention {
  event: EventEntity;
  sentence: TextSpan;
  placement: Placement;
  /** The point that ends it: its own end, or that of the mention which says it was stopped. */
  end: Point;
  lasts: boolean;
  detail: string | null;
  stop: Stop['kind'] | null;
}

export interface Entry {
  key: string;
  label: string;
  /** Verbs that only report or connect other events share the EVIDENTIAL lane, which is hidden at first. */
  lane: EventType;
  status: Status;
  mentions: Mention[];
}

const CONNECTING =
  /^(?:(?:re)?admi(?:t|tted|ssion)|discharged?(?: home)?|(?:sent |went )?home|hospitali[sz]ation|(?:hospital )?stay|present(?:ed|s|ation)|transfer(?:red)?|taken|moved|brought|sent|returned|came|seen|(?:re)?checked|consulted|diagnosed|(?:re)?started|resumed|continued|changed|switched|increased|decreased|told|advised|instructed|recommended)$/i;
const LINKING = /^,?(?: (?:was|were|is|are|has|have|had|been|to|be|will|should|then|\w+ly))* $/;
const SENTENCE_CONTEXT = 200;

export function entriesOf(interpretation: Interpretation): Entry[] {
  const { document, entities, stops } = interpretation;
  const { words } = scanText(document.text);
  const sentences = sentencesOf(words);
  const stoppers = new Set([...stops.values()].map(({ by }) => by));
  const described = entities.flatMap((event, index) => {
    const span = wordsCovering(words, event);
    if (!isEvent(event) || !span) return [];
    const word = words[span.first]!;
    const sentence = offsetsOf(words, {
      first: sentences[word.sentence]!.first,
      last: sentences[words[span.last]!.sentence]!.last,
    });
    const lower = (start: number, end: number) => quoteOf(document, { start, end }).toLowerCase();
    const context = {
      word,
      before: lower(Math.max(sentence.start, event.start - SENTENCE_CONTEXT), event.start),
      after: lower(event.end, Math.min(sentence.end, event.end + SENTENCE_CONTEXT)),
    };
    const placement = interpretation.placementOf(event.id);
    const stop = stops.get(event.id)?.kind ?? null;
    const lasts = stop !== null || (event.stay?.lasting ?? 0) >= 0.5 || !samePlace(placement.start, placement.end);
    const mention: Mention = {
      event,
      sentence,
      placement,
      end: endOf(event.id),
      lasts,
      detail: detailOf(document.text, event, entities[index + 1]),
      stop,
    };
    const quote = quoteOf(document, event);
    const lane =
      event.type === 'OCCURRENCE' && (stoppers.has(event.id) || CONNECTING.test(quote)) ? 'EVIDENTIAL' : event.type;
    // "Improved" alone says nothing, so a bare verb takes its subject along.
    const subject = entities[index - 1];
    const isPredicate =
      event.type === 'OCCURRENCE' &&
      subject?.tag === 'EVENT' &&
      subject.start >= sentence.start &&
      LINKING.test(lower(subject.end, event.start));
    const label = isPredicate ? `${quoteOf(document, subject)} ${quote}` : quote;
    return [{ mention, label, lane, status: statusOf(event, context, placement) }];
  });
  return [...group(described, ({ label, lane, status }) => `${status} ${lane} ${thingNamed(label)}`)].map(
    ([key, members]) => {
      const { label, lane, status } = members[0]!;
      const mentions = members.map(({ mention }) => mention);
      return {
        key,
        label,
        lane,
        status,
        mentions: status === 'happened' ? endedByStops(mentions, interpretation) : mentions,
      };
    },
  );
}

function samePlace(a: PointPlacement, b: PointPlacement): boolean {
  return String(Object.values(a)) === String(Object.values(b));
}

/** A home drug is listed as if it went on. Once it is stopped, every mention that had begun by then ends there too. */
function endedByStops(mentions: Mention[], interpretation: Interpretation): Mention[] {
  const stops = mentions
    .filter(({ stop }) => stop)
    .map((stopped) => ({ stopped, compare: interpretation.comparedWith(stopped.end) }));
  return mentions.map((mention) => {
    const { id } = mention.event;
    if (mention.stop || mention.event.pinned?.end || !mention.lasts) return mention;
    const ending = stops.find(({ stopped, compare }) => {
      const [start, end] = [compare(startOf(id)).days, compare(endOf(id)).days];
      const hadBegun = start[1] < 0 || (start[0] < 0 && mention.event.start < stopped.event.start);
      return hadBegun && end[1] > 0;
    })?.stopped;
    return ending
      ? {
          ...mention,
          end: ending.end,
          placement: { start: mention.placement.start, end: ending.placement.end },
          stop: ending.stop,
        }
      : mention;
  });
}

/** Nothing ties it to the stay or the calendar. */
export function isUndated({ placement: { start, end } }: Mention): boolean {
  return ![start, end].some((point) => Object.values(point).flat().some(Number.isFinite));
}

/** "Why is this here?": the chains of reasons behind a position, in plain words. */
import { labelOf } from '../document/schemes';
import { isAnchor, quoteOf } from '../document/types';
import type { Reason } from '../reasoning/claim';
import type { Interpretation } from '../reasoning/interpretation';
import type { Direction } from '../reasoning/network';
import type { Point } from '../reasoning/points';
import { type Origin, ORIGINS, type Tie } from '../time/anchor';
import { dateWords, bestOrigin, dayWords, lengthWords } from './when';
import type { TextSpan } from '../text/words';

export interface Because {
  text: string;
  /** The places in the note that this step rests on. */
  spans: TextSpan[];
  source: 'note' | 'model' | 'you' | 'file' | 'assumed';
  link?: string;
}

export interface Chain {
  conclusion: string;
  steps: Because[];
}

/** One chain if the same reasons fix both bounds of the point, else one for each bound that it has. */
export function whyHere(interpretation: Interpretation, point: Point, verb: string): Chain[] {
  const placement = interpretation.placementOf(point.id)[point.side];
  const best = bestOrigin(placement, interpretation.times.stay);
  const [first, second] = (['earliest', 'latest'] as const).map((direction: Direction, index) => {
    const origin = ([best, 'admission', 'discharge'] as Origin[]).find((name) =>
      Number.isFinite(placement[name][index]),
    );
    if (!origin) return null;
    // That a thing ends no sooner than it starts, or a moment on the day it starts, is no news to a reader.
    const reasons = interpretation
      .chain(point, origin, direction)
      .filter(({ kind }) => kind !== 'structure' && kind !== 'moment');
    return { direction, reasons, day: dayWords(origin, placement[origin][index]!) };
  });
  const subjects = (reasons: Reason[]) =>
    String(reasons.map((reason) => (reason.kind === 'stay' ? reason.end : 'id' in reason && reason.id)));
  if (first && second && subjects(first.reasons) === subjects(second.reasons)) {
    const conclusion =
      first.day === second.day ? `${verb} ${first.day}` : `${verb} between ${first.day} and ${second.day}`;
    return [
      {
        conclusion,
        steps: first.reasons.map((reason, index) => because(interpretation, reason, second.reasons[index])),
      },
    ];
  }
  return [first, second]
    .filter((bound) => !!bound)
    .map(({ direction, reasons, day }) => ({
      conclusion: `${verb} no ${direction === 'earliest' ? 'earlier' : 'later'} than ${day}`,
      steps: reasons.map((reason) => because(interpretation, reason)),
    }));
}

/** `mirror` is the same step in the chain for the other bound, when the two are told as one. */
export function because(interpretation: Interpretation, reason: Reason, mirror?: Reason): Because {
  const { document, times } = interpretation;
  const entity = (id: string) => document.entities.find((other) => other.id === id)!;
  const quote = (id: string) => (isAnchor(id) ? `the ${id.toLowerCase()}` : `“${quoteOf(document, entity(id))}”`);
  const step = (source: Because['source'], text: string, ...ids: string[]): Because => ({
    source,
    text,
    spans: ids.filter((id) => !isAnchor(id)).map(entity),
  });
  const verbs = { start: 'starts', end: 'ends' };
  switch (reason.kind) {
    case 'structure':
      return step('assumed', 'Nothing ends before it starts.');
    case 'overnight':
      return step('assumed', 'The stay lasted at least one night.');
    case 'stay': {
      const source = times.stay.source[reason.end];
      return {
        source: source ? 'note' : 'you',
        text: `The ${reason.end} date is ${dateWords(times.stay[reason.end]!)}.`,
        spans: source ? [source] : [],
      };
    }
    case 'pinned':
      return step('you', `The ${reason.side} of ${quote(reason.id)} was corrected.`, reason.id);
    case 'given':
      return step('file', `The imported file gives the ${reason.side} of ${quote(reason.id)}.`, reason.id);
    case 'time':
      return step(
        entity(reason.id).review === 'corrected' ? 'you' : reason.tie.guessed ? 'assumed' : 'note',
        `${quote(reason.id)} is ${tieWords(reason.tie, quote)}.`,
        reason.id,
      );
    case 'length':
      return step('note', `${quote(reason.id)} gives the length.`, reason.id);
    case 'operation':
      return step('note', `Postoperative days are counted from ${quote(reason.id)}.`, reason.id);
    case 'stopped':
      return step('note', `${quote(reason.id)} ends at ${quote(reason.by)}.`, reason.id, reason.by);
    case 'measured':
      return step('note', `${quote(reason.id)} lasted ${quote(reason.by)}.`, reason.id, reason.by);
    case 'repeated':
      return step('assumed', `${quote(reason.id)} goes on from the earlier ${quote(reason.of)}.`, reason.id, reason.of);
    case 'zone':
      return step(
        'model',
        `${quote(reason.id)} ${verbs[reason.side]} ${mirror?.kind === 'zone' ? bothLimits(reason.limit, mirror.limit) : reason.limit}.`,
        reason.id,
      );
    case 'moment':
      return step('model', `${quote(reason.id)} starts and ends on one day.`, reason.id);
    case 'link': {
      const link = document.links.find(({ id }) => id === reason.id)!;
      const { from, to, review } = link;
      const source = review === 'imported' ? 'file' : review ? 'you' : 'model';
      return {
        ...step(source, `${quote(from)} ${labelOf(link).verb} ${quote(to)}.`, from, to),
        link: reason.id,
      };
    }
    case 'points': {
      const { early, late } = reason;
      const [left, right] = mirror ? [late, early] : [early, late];
      const relation = mirror ? 'on the day that' : 'no later than';
      return {
        ...step(
          'model',
          `${quote(left.id)} ${verbs[left.side]} ${relation} ${quote(right.id)} ${verbs[right.side]}.`,
          early.id,
          late.id,
        ),
        link: reason.id,
      };
    }
  }
}

function bothLimits(lower: string, upper: string): string {
  const [from, to] = [lower, upper].map((limit) => limit.split(' ').at(-1));
  return !lower.startsWith('on or') || !upper.startsWith('by')
    ? `${lower} and ${upper}`
    : from === to
      ? `on the day of ${from}`
      : 'during the stay';
}

function tieWords({ to, days: [least, most] }: Tie, quote: (id: string) => string): string {
  if (to === ORIGINS.calendar) return least === most ? dateWords(least) : `${dateWords(least)} to ${dateWords(most)}`;
  const anchor =
    { [ORIGINS.admission]: 'admission', [ORIGINS.discharge]: 'discharge', [ORIGINS.operation]: 'the operation' }[to] ??
    quote(to);
  if (least === 0 && most === 0) return `the same day as ${anchor}`;
  const [near, far] = [Math.abs(least), Math.abs(most)].sort((a, b) => a - b) as [number, number];
  const days = (count: number) => `${count} ${count === 1 ? 'day' : 'days'}`;
  const distance =
    near === far
      ? days(near)
      : far === Infinity
        ? `at least ${lengthWords(near)}`
        : near === 0
          ? `up to ${days(far)}`
          : `about ${lengthWords((near + far) / 2)}`;
  return `${distance} ${least < 0 ? 'before' : 'after'} ${anchor}`;
}

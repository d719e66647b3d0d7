import { greatest } from 'd3';
import { schemeField } from '../../document/decisions';
import { pairKey } from '../../document/standing';
import type { Document, Entity, Link } from '../../document/types';
import { Claim, Quote } from '../Claim';
import { entityById } from '../state/look-up';
import { models } from '../state/models';
import { select, useStore } from '../state/store';
import { useAnswer } from '../use-answer';
import { percent } from '../wording';
import { finishLink, nearestTo } from './linking';
import { schemeOf, shownAs, useReview } from './review-state';

const MOST_LISTED = 100;
const CANDIDATES_OF_A_KIND = 4;
const OFFERS = 3;

export function Missing() {
  const document = useStore((state) => state.document!);
  const selected = useStore((state) => state.selection?.id);
  const isBlind = useStore((state) => state.settings.blind);
  const unplaced = useReview((state) => state.insight?.unplaced);
  if (!unplaced) return null;
  const events = unplaced.slice(0, MOST_LISTED).flatMap((id) => entityById(document, id) ?? []);
  const open = events.find(({ id }) => id === selected) ?? events[0];
  return (
    <>
      <p className="muted">
        {unplaced.length === 0
          ? 'Links tie every event to a time.'
          : 'No chain of links ties these events to a date, a time, admission or discharge.'}
      </p>
      {events.map((event) => (
        <div key={event.id} className="group">
          <button className="plain" onClick={() => select({ kind: 'entity', id: event.id })}>
            <Quote document={document} entity={event} />
          </button>
          {event === open && !isBlind && <Offers document={document} event={event} unplaced={unplaced} />}
        </div>
      ))}
      {unplaced.length > MOST_LISTED && <p className="muted">And {unplaced.length - MOST_LISTED} more.</p>}
    </>
  );
}

/** WISTERIA's surest links from the event to the nearest times and placed events. */
function Offers({ document, event, unplaced }: { document: Document; event: Entity; unplaced: string[] }) {
  const scheme = useStore(schemeOf);
  const packScheme = useStore((state) => state.backend?.scheme);
  const decided = new Set(document.links.map(pairKey));
  const near = nearestTo(document, event).filter(
    ({ id, start, end }) => start < end && !decided.has(pairKey({ from: event.id, to: id })),
  );
  const targets = [
    near.filter(({ type }) => type === 'DATE' || type === 'TIME'),
    near.filter(({ id, tag }) => tag === 'EVENT' && !unplaced.includes(id)),
  ].flatMap((kind) => kind.slice(0, CANDIDATES_OF_A_KIND));
  const { value: readings, error } = useAnswer(
    JSON.stringify([event, ...targets].map(({ start, end }) => [start, end])),
    () =>
      models.call((worker) =>
        worker.classify(
          document.text,
          targets.map((target) => [event, target]),
        ),
      ),
  );
  if (targets.length === 0)
    return <p className="muted">Nothing is placed yet. Link it to admission or discharge with l.</p>;
  if (!readings) return <p className={error ? 'warning' : 'muted'}>{error?.message ?? 'Asking the model…'}</p>;
  const offers = readings.map((probabilities, index): Link => {
    const type = greatest(Object.keys(probabilities), (label) => (label === 'VAGUE' ? -1 : probabilities[label]))!;
    return {
      id: '',
      from: event.id,
      to: targets[index]!.id,
      type,
      scheme: schemeField(packScheme),
      confidence: probabilities[type]!,
      sources: [],
      readings: {},
    };
  });
  return (
    <ul className="rows">
      {offers
        .sort((a, b) => b.confidence - a.confidence)
        .slice(0, OFFERS)
        .map((offer) => {
          const { from, to, type, scheme: labelScheme } = shownAs(offer, scheme);
          return (
            <li key={offer.to}>
              <button title="Make this link" onClick={() => finishLink({ from, to, type, scheme: labelScheme })}>
                <Claim document={document} link={{ from, to, type }} />
                <span className="muted">{percent(offer.confidence)}&nbsp;+</span>
              </button>
            </li>
          );
        })}
    </ul>
  );
}

import { confirmed } from '../../document/decisions';
import { changeEntity } from '../../document/edits';
import type { Entity } from '../../document/types';
import type { Interpretation } from '../../reasoning/interpretation';
import { startOf } from '../../reasoning/points';
import type { Mention } from '../../timeline/entries';
import { hasTime, STATUS_NAMES } from '../../timeline/status';
import type { Timeline } from '../../timeline/timeline';
import { pointWords, whenWords } from '../../timeline/when';
import { whyHere } from '../../timeline/why';
import { Excerpt } from '../Excerpt';
import { edit } from '../state/editing';
import { select, useStore } from '../state/store';
import { describeEntity, percent, REVIEW_NAMES, TYPE_NAMES } from '../wording';
import { Claim, Quote } from '../Claim';
import { DateCorrection } from './DateCorrection';
import { Steps } from '../Steps';

export function EntityPanel({ timeline, entity }: { timeline: Timeline; entity: Entity }) {
  const { interpretation, entries } = timeline;
  const { document, times } = interpretation;
  const view = useStore((state) => state.view);
  const entry = entries.find(({ mentions }) => mentions.some(({ event }) => event.id === entity.id));
  const mention = entry?.mentions.find(({ event }) => event.id === entity.id);
  const isWrong = entity.review === 'rejected';
  const isTimed = !isWrong && (!entry || hasTime(entry.status));
  const value = !isWrong && entity.tag === 'TIMEX3' && interpretation.valueOf(entity).value;
  const facts =
    entry && entry.status !== 'happened'
      ? `${TYPE_NAMES[entity.type]}. ${STATUS_NAMES[entry.status]}`
      : describeEntity(entity);
  return (
    <>
      <div className="summary">
        <h2>
          <Quote document={document} entity={entity} /> {mention?.detail}
        </h2>
        <p className="muted">
          {isWrong ? 'Marked as wrong, and left off the timeline' : `${facts}${value ? `: ${value}` : ''}`}
        </p>
        {isTimed && (
          <>
            <p className="when" data-testid="when">
              {mention
                ? whenWords(mention, times.stay)
                : pointWords(interpretation.placementOf(entity.id).start, times.stay)}
            </p>
            <DateCorrection interpretation={interpretation} entity={entity} lasts={mention?.lasts ?? false} />
          </>
        )}
        <div>
          <button
            onClick={() =>
              edit(
                isWrong ? 'Span restored' : 'Span rejected',
                changeEntity(entity, { review: isWrong ? confirmed(entity) : 'rejected' }),
              )
            }
          >
            {isWrong ? 'Restore' : 'This is wrong'}
          </button>
        </div>
      </div>
      <div className="detail" tabIndex={0}>
        {view === 'links' ? (
          <Links interpretation={interpretation} id={entity.id} />
        ) : isTimed ? (
          <Why interpretation={interpretation} id={entity.id} mention={mention} />
        ) : (
          <Excerpt text={document.text} spans={[entity]} />
        )}
      </div>
    </>
  );
}

function Why({ interpretation, id, mention }: { interpretation: Interpretation; id: string; mention?: Mention }) {
  const chains = mention?.lasts
    ? [...whyHere(interpretation, startOf(id), 'Starts'), ...whyHere(interpretation, mention.end, 'Ends')]
    : whyHere(interpretation, startOf(id), 'It is');
  return (
    <>
      <h3>Why is this here?</h3>
      {chains.length === 0 && <p className="muted">Nothing in the note says when this was.</p>}
      {chains.map(({ conclusion, steps }) => (
        <section key={conclusion}>
          <strong>{conclusion}, because:</strong>
          <Steps text={interpretation.document.text} steps={steps} />
        </section>
      ))}
    </>
  );
}

function Links({ interpretation, id }: { interpretation: Interpretation; id: string }) {
  const { document } = interpretation;
  const links = interpretation.links.filter(({ from, to }) => from === id || to === id);
  return (
    <>
      <h3>Links: open one for its evidence</h3>
      {links.length === 0 && <p className="muted">It has no links.</p>}
      <ul className="rows">
        {links.map((link) => (
          <li key={link.id}>
            <button onClick={() => select({ kind: 'link', id: link.id })}>
              <Claim document={document} link={link} />
              <span className="muted">{link.review ? REVIEW_NAMES[link.review] : percent(link.confidence)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

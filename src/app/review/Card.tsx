import { labelOf } from '../../document/schemes';
import type { Document, Link } from '../../document/types';
import { Claim, End, endsOf } from '../Claim';
import { CommandButton } from '../commands/CommandButton';
import { Excerpt } from '../Excerpt';
import { provenanceOf } from '../provenance';
import { useStore } from '../state/store';
import { labelWords, percent } from '../wording';
import { labelNames } from './commands';
import { ANCHOR_KEYS, chooseTarget } from './linking';
import { type Linking, schemeOf, selectedEntity, selectedLink, shownAs, useReview } from './review-state';
import { Sketch } from './Sketch';
import { SpanCard } from './SpanCard';
import { Comment, StateBadge } from './StateBadge';

export function Card() {
  const document = useStore((state) => state.document!);
  const link = useStore(selectedLink);
  const entity = useStore(selectedEntity);
  const linking = useReview((state) => state.linking);
  return (
    <section className="card" aria-label="Selection">
      {linking ? (
        <NewLinkCard document={document} linking={linking} />
      ) : link ? (
        <PairCard document={document} link={link} />
      ) : entity ? (
        <SpanCard key={entity.id} document={document} entity={entity} />
      ) : (
        <p className="empty">
          Click a span, or press <kbd>j</kbd> for a link. Select words and press <kbd>e</kbd> for a new event or{' '}
          <kbd>t</kbd> for a new time. <kbd>?</kbd> lists every key.
        </p>
      )}
    </section>
  );
}

function PairCard({ document, link }: { document: Document; link: Link }) {
  const shown = shownAs(link, useStore(schemeOf));
  const file = useStore((state) => state.note!.file);
  return (
    <>
      <div className="card-text" tabIndex={0}>
        <h2 aria-live="polite" data-rejected={link.review === 'rejected' || undefined}>
          <Claim document={document} link={shown} />
        </h2>
        <Excerpt text={document.text} spans={endsOf(document, link)} />
        <Comment item={link} />
      </div>
      <div className="card-facts">
        <Sketch document={document} link={shown} label={labelOf(shown)} />
        <p className="muted" data-testid="provenance">
          <StateBadge item={link} /> {!link.review && `${percent(link.confidence)} sure. `}
          {provenanceOf(link, file)}
        </p>
      </div>
      <Labels chosen={link.review === 'rejected' ? undefined : shown.type} />
      <div className="cluster actions">
        <CommandButton id="accept" className="primary" showKey>
          Accept
        </CommandButton>
        <CommandButton id="reject" showKey />
        <CommandButton id="reverse" showKey />
        <CommandButton id="flag" showKey>
          Flag
        </CommandButton>
      </div>
    </>
  );
}

function NewLinkCard({ document, linking: { from, to } }: { document: Document; linking: Linking }) {
  return (
    <>
      <div className="card-text" tabIndex={0}>
        <h3>New link</h3>
        <h2>
          <End document={document} id={from} /> … {to && <End document={document} id={to} />}
        </h2>
        {to ? (
          <Excerpt text={document.text} spans={endsOf(document, { from, to })} />
        ) : (
          <p className="muted">Type the letter on the other span, or click it.</p>
        )}
      </div>
      {to && <Labels />}
      <div className="cluster actions">
        {!to &&
          Object.entries(ANCHOR_KEYS).map(([key, id]) => (
            <button key={id} onClick={() => chooseTarget(id)}>
              {id.toLowerCase()}
              <kbd aria-hidden>{key}</kbd>
            </button>
          ))}
        <CommandButton id="find-target" showKey>
          Search
        </CommandButton>
        <CommandButton id="escape" showKey />
      </div>
    </>
  );
}

function Labels({ chosen }: { chosen?: string }) {
  const names = labelNames(useStore(schemeOf));
  return (
    <div className="cluster actions" role="group" aria-label="Label" data-many={names.length > 4 || undefined}>
      {names.map((name) => (
        <CommandButton key={name} id={`label-${name}`} aria-pressed={name === chosen} showKey>
          {labelWords(name)}
        </CommandButton>
      ))}
    </div>
  );
}

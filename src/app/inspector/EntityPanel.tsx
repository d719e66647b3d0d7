import type { Document, Entity } from '../../document/types';
import { select } from '../state/store';
import { describeEntity, percent } from '../wording';
import { Claim, Quote } from './Claim';

export function EntityPanel({ document, entity }: { document: Document; entity: Entity }) {
  const links = document.links.filter(({ from, to }) => from === entity.id || to === entity.id);
  return (
    <>
      <div className="summary">
        <h2>
          <Quote document={document} entity={entity} />
        </h2>
        <p className="muted">{describeEntity(entity)}</p>
      </div>
      <div className="detail">
        <h3>Links: open one for its evidence</h3>
        {links.length === 0 && <p className="muted">The models found no link for this.</p>}
        <ul className="rows">
          {links.map((link) => (
            <li key={link.id}>
              <button onClick={() => select({ kind: 'link', id: link.id })}>
                <Claim document={document} link={link} />
                <span className="muted">{percent(link.confidence)}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

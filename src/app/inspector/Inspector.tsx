import './inspector.css';
import type { Document } from '../../document/types';
import { select, useStore } from '../state/store';
import { EntityPanel } from './EntityPanel';
import { LinkPanel } from './LinkPanel';

export function Inspector({ document }: { document: Document }) {
  const selection = useStore((state) => state.selection);
  const entity = selection?.kind === 'entity' && document.entities.find(({ id }) => id === selection.id);
  const link = selection?.kind === 'link' && document.links.find(({ id }) => id === selection.id);
  if (!entity && !link) return null;
  return (
    <aside className="inspector" aria-label="Details" data-kind={selection.kind}>
      {entity && <EntityPanel key={entity.id} document={document} entity={entity} />}
      {link && <LinkPanel key={link.id} document={document} link={link} />}
      <button className="close" aria-label="Close details" onClick={() => select(null)}>
        ×
      </button>
    </aside>
  );
}

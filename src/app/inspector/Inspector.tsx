import './inspector.css';
import type { Timeline } from '../../timeline/timeline';
import { select, useStore } from '../state/store';
import { ConflictsPanel } from './ConflictsPanel';
import { EntityPanel } from './EntityPanel';
import { LinkPanel } from './LinkPanel';

export function Inspector({ timeline }: { timeline: Timeline }) {
  const { interpretation } = timeline;
  const { document, setAsideLinks } = interpretation;
  const selection = useStore((state) => state.selection);
  const entity = selection?.kind === 'entity' && document.entities.find(({ id }) => id === selection.id);
  const link = selection?.kind === 'link' && document.links.find(({ id }) => id === selection.id);
  if (!entity && !link && selection?.kind !== 'conflicts') return null;
  return (
    <aside className="inspector" aria-label="Details" data-kind={selection.kind}>
      {entity && <EntityPanel key={entity.id} timeline={timeline} entity={entity} />}
      {link && <LinkPanel key={link.id} document={document} link={link} setAside={setAsideLinks.has(link.id)} />}
      {selection.kind === 'conflicts' && <ConflictsPanel interpretation={interpretation} />}
      <button className="close" aria-label="Close details" onClick={() => select(null)}>
        ×
      </button>
    </aside>
  );
}

import type { Document } from '../../document/types';
import { GraphView } from '../graph/GraphView';
import { Inspector } from '../inspector/Inspector';
import { NoteView } from '../note/NoteView';
import { select } from '../state/store';

export function Workbench({ document }: { document: Document }) {
  return (
    <main className="workbench" onKeyDown={(event) => event.key === 'Escape' && select(null)}>
      <NoteView document={document} />
      <div className="views">
        <GraphView document={document} />
        <Inspector document={document} />
      </div>
    </main>
  );
}

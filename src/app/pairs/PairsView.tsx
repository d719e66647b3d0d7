import './pairs.css';
import { useEffect, useState } from 'react';
import { type Entity, quoteOf } from '../../document/types';
import { shorten } from '../../text/shorten';
import { Choice } from '../Choice';
import { NoteView } from '../note/NoteView';
import { entityById } from '../state/look-up';
import { select, selectedEntityIds, useStore } from '../state/store';
import { PairInspector } from './PairInspector';

export default function PairsView() {
  const document = useStore((state) => state.document!);
  const selection = useStore((state) => state.selection);
  const isBlind = useStore((state) => state.settings.blind);
  const [k, setK] = useState<number>();
  const ids = selectedEntityIds(document, selection).filter((id) => entityById(document, id));
  const [first, second] = ids.map((id) => entityById(document, id)!);
  const firstOrder = document.links.find(
    ({ type, from, to }) => type !== 'OVERLAP' && entityById(document, from) && entityById(document, to),
  )?.id;
  useEffect(() => {
    if (firstOrder && !useStore.getState().selection) select({ kind: 'link', id: firstOrder });
  }, [firstOrder]);
  const choose = (id: string) =>
    select(ids.length === 1 && ids[0] !== id ? { kind: 'pair', ids: [ids[0]!, id] } : { kind: 'entity', id });
  // The prefix keeps ids that are numbers in text order.
  const names = Object.fromEntries(
    document.entities.map((entity) => [`#${entity.id}`, shorten(quoteOf(document, entity), 34)]),
  );
  const picker = (label: string, entity: Entity | undefined, onPick: (id: string) => void) => (
    <Choice
      label={label}
      names={entity ? names : { '': 'Choose…', ...names }}
      value={entity ? `#${entity.id}` : ''}
      onChange={(value) => onPick(value.slice(1))}
    />
  );
  return (
    <main className="pairs">
      <NoteView document={document} selected={ids} onChoose={choose}>
        <div className="pair-pickers">
          {picker('First', first, (id) =>
            select(second ? { kind: 'pair', ids: [id, second.id] } : { kind: 'entity', id }),
          )}
          {first && picker('Second', second, (id) => select({ kind: 'pair', ids: [first.id, id] }))}
        </div>
      </NoteView>
      {first && second && !isBlind ? (
        <PairInspector key={JSON.stringify(ids)} document={document} pair={[first, second]} k={k} onK={setK} />
      ) : (
        <p className="empty">
          {isBlind
            ? 'Blind mode hides what the models say.'
            : first
              ? 'Now click a second entity.'
              : 'Click any two entities in the note, linked or not.'}
        </p>
      )}
    </main>
  );
}

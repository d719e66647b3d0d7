import './review.css';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { changeSettings } from '../../document/edits';
import { Choice } from '../Choice';
import { CommandButton } from '../commands/CommandButton';
import { CommandMenu } from '../commands/CommandMenu';
import { NoteView } from '../note/NoteView';
import { edit } from '../state/editing';
import { select, selectedEntityIds, useStore } from '../state/store';
import { useSize } from '../use-size';
import { SCHEME_NAMES } from '../wording';
import { Arcs } from './Arcs';
import { Card } from './Card';
import { askInsight } from './insight/client';
import { advance } from './link-actions';
import { chooseTarget } from './linking';
import { Panels } from './Panels';
import { withNewLinks } from './queue';
import { schemeOf, useReview } from './review-state';

useStore.subscribe(({ note, document, selection, mode }, before) => {
  if (note?.id !== before.note?.id)
    useReview.setState({ queue: [], cursor: null, decided: null, linking: null, insight: null });
  if (selection !== before.selection)
    useReview.setState({ linking: null, ...(selection?.kind === 'link' && { cursor: selection.id }) });
  if (!document || mode !== 'annotate' || (document.links === before.document?.links && mode === before.mode)) return;
  const { queue, order } = useReview.getState();
  useReview.setState({ queue: withNewLinks(queue, document, order) });
});

function choose(id: string): void {
  if (useReview.getState().linking) chooseTarget(id);
  else select({ kind: 'entity', id });
}

export function ReviewView() {
  const document = useStore((state) => state.document!);
  const selection = useStore((state) => state.selection);
  const target = useReview((state) => state.linking?.to);
  const focus = useMemo(
    () => [...selectedEntityIds(document, selection), ...(target ? [target] : [])],
    [document, selection, target],
  );
  const hasLinks = document.links.length > 0;
  useLayoutEffect(() => {
    if (!useStore.getState().selection?.id) advance();
  }, [hasLinks]);
  return (
    <main className="review">
      <div className="review-middle">
        <Tools />
        <NoteView document={document} selected={focus} onChoose={choose} overlay={<Arcs />} />
        <Nearby focus={focus} />
      </div>
      <aside className="review-side" aria-label="Review">
        <Card />
        <Panels />
      </aside>
    </main>
  );
}

function Tools() {
  const name = useStore((state) => state.note!.name);
  const scheme = useStore(schemeOf);
  const isDone = useStore((state) => state.document!.done ?? false);
  const isBlind = useStore((state) => state.settings.blind);
  return (
    <div className="toolbar">
      <h2 className="note-name">{name}</h2>
      {isBlind && (
        <CommandButton id="settings" aria-pressed>
          Blind
        </CommandButton>
      )}
      <CommandButton id="event" showKey className="push" />
      <CommandButton id="time" showKey />
      <CommandMenu name="More" groups={['Links', 'Spans', 'Queue']} />
      <Choice
        label="Labels"
        names={SCHEME_NAMES}
        value={scheme}
        onChange={(chosen) => edit('Label scheme changed', changeSettings({ scheme: chosen }))}
      />
      <span className="cluster">
        <CommandButton id="undo" />
        <CommandButton id="redo" />
        <CommandButton id="done" aria-pressed={isDone}>
          Done
        </CommandButton>
      </span>
    </div>
  );
}

function Nearby({ focus }: { focus: string[] }) {
  const document = useStore((state) => state.document!);
  const svg = useReview((state) => state.insight?.timeline);
  const area = useRef<HTMLDivElement>(null);
  const { width } = useSize(area);
  useEffect(() => void askInsight({ document, focus, width }), [document, focus, width]);
  return (
    <div
      className="nearby drawing"
      ref={area}
      onClick={({ target }) => {
        const id = (target as Element).closest('[data-id]')?.getAttribute('data-id');
        if (id) choose(id);
      }}
    >
      {/* The markup is React's own rendering, with the note's words escaped. */}
      {svg ? (
        <div dangerouslySetInnerHTML={{ __html: svg }} />
      ) : (
        svg === '' && <p className="empty">No event has a place on the timeline yet.</p>
      )}
    </div>
  );
}

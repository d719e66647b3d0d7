/** Runs the models over the notes that wait for them, the open one first. A result goes to the note it was made for. */
import { withStableIds } from '../../document/suggestions';
import type { Document } from '../../document/types';
import { recordIn, showing, stamped } from './editing';
import { models } from './models';
import { project } from './project';
import { type Run, tell, useStore } from './store';

let running: AbortController | undefined;

export function readWaitingNotes(): void {
  const { summaries, note, reading, paused, settings } = useStore.getState();
  const waiting = summaries.filter((summary) => summary.waiting);
  const open = waiting.find(({ id }) => id === note?.id);
  const next = open ?? (reading === null ? waiting[0] : undefined);
  if (next && next.id !== reading && !paused && !settings.blind) void read(next.id);
}

export async function read(id: string): Promise<void> {
  running?.abort();
  const { signal } = (running = new AbortController());
  const started = performance.now();
  const isOpen = () => useStore.getState().note?.id === id;
  const report = (run: Run) => isOpen() && useStore.setState({ run });
  const suggestions = (found: Document, complete: boolean) =>
    ({
      kind: 'suggestions',
      pack: useStore.getState().backend?.pack ?? '',
      complete,
      found: withStableIds(found),
    }) as const;
  useStore.setState({ reading: id, paused: false });
  report({ state: 'running', progress: { stage: 'loading-wisteria', share: 0 } });
  try {
    const stored = await project().note(id);
    if (stored) {
      const { text, admission, discharge } = stored.document;
      const found = await models.extract(
        { text, admission, discharge },
        { beams: useStore.getState().beams },
        signal,
        (event) => {
          if ('progress' in event) report({ state: 'running', progress: event.progress });
          else if (isOpen())
            useStore.setState(({ note }) => showing(note!, stamped(suggestions(event.document, false), [])));
        },
      );
      if (!signal.aborted) await recordIn(id, suggestions(found, true));
    } else await project().refresh();
    if (signal.aborted) return;
    report({ state: 'done', seconds: (performance.now() - started) / 1000 });
    useStore.setState({ reading: null });
    if (stored) readWaitingNotes();
  } catch (error) {
    if (signal.aborted) return;
    const { message } = error as Error;
    keepArrived();
    useStore.setState({ reading: null, paused: true });
    if (!isOpen()) tell({ kind: 'error', text: `The models stopped. ${message}` });
    report({ state: 'failed', message });
  }
}

function keepArrived(): void {
  const { note, arriving } = useStore.getState();
  if (note && arriving) void recordIn(note.id, arriving);
}

export function stopReading(): void {
  running?.abort();
  useStore.setState({ reading: null });
}

/** What has been found so far stays. */
export function pauseReading(): void {
  const { note, reading } = useStore.getState();
  stopReading();
  keepArrived();
  useStore.setState({ paused: true, ...(reading === note?.id && { run: { state: 'cancelled' } }) });
}

export function resumeReading(): void {
  useStore.setState({ paused: false });
  readWaitingNotes();
}

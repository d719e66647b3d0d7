/** Opening a note and running the models over it. */
import { checkNote, LARGEST_NOTE_FILE, TOO_LONG } from '../../document/note';
import { decodeText } from '../../text/decode';
import { mayDiscardEdits } from './editing';
import { models } from './models';
import { useStore } from './store';

let running: AbortController | undefined;

export function openText(text: string): void {
  const note = { text, admission: null, discharge: null };
  try {
    checkNote(note);
  } catch (error) {
    useStore.setState({ draftError: (error as Error).message });
    return;
  }
  if (!mayDiscardEdits()) return;
  useStore.setState({
    draft: text,
    draftError: null,
    edits: [],
    undone: [],
    suggested: { ...note, entities: [], links: [] },
  });
  void read();
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  try {
    if (files.length > 1) throw new Error('Open one note at a time.');
    if (file.size > LARGEST_NOTE_FILE) throw new Error(`${file.name}: ${TOO_LONG}`);
    if (/\.(pdf|rtf|docx?)$/i.test(file.name))
      throw new Error(`${file.name} is not plain text. Copy its text and paste it here.`);
    openText(decodeText(new Uint8Array(await file.arrayBuffer()), file.name));
  } catch (error) {
    useStore.setState({ draftError: (error as Error).message });
  }
}

export async function read(): Promise<void> {
  running?.abort();
  const { signal } = (running = new AbortController());
  const note = { text: useStore.getState().suggested!.text, admission: null, discharge: null };
  const started = performance.now();
  useStore.setState({
    selection: null,
    run: { state: 'running', progress: { stage: 'loading-wisteria', share: 0 } },
  });
  try {
    const suggested = await models.extract(note, { beams: useStore.getState().beams }, signal, (event) =>
      useStore.setState(
        'document' in event ? { suggested: event.document } : { run: { state: 'running', progress: event.progress } },
      ),
    );
    if (!signal.aborted)
      useStore.setState({ suggested, run: { state: 'done', seconds: (performance.now() - started) / 1000 } });
  } catch (error) {
    if (!signal.aborted) useStore.setState({ run: { state: 'failed', message: (error as Error).message } });
  }
}

/** What has been found so far stays on screen. */
export function cancelReading(): void {
  running?.abort();
  useStore.setState({ run: { state: 'cancelled' } });
}

export function closeNote(): void {
  if (!mayDiscardEdits()) return;
  running?.abort();
  useStore.setState({ suggested: null, edits: [], undone: [], run: null, selection: null, draftError: null });
}

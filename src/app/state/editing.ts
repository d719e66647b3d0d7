/** Every change to a note is an entry in its history. */
import { newId } from '../../document/decisions';
import { applyEdits, type Edit } from '../../document/edits';
import { type Entry, type Happening, replay, signed, stepsOf } from '../../document/history';
import { withoutSuggestions } from '../../document/standing';
import type { Document } from '../../document/types';
import type { StoredNote } from '../../storage/stored-note';
import { project } from './project';
import { type State, useStore } from './store';

/** Later than all before it, even if the clock was set back. */
export function stamped(
  happening: Happening,
  earlier: readonly Entry[],
  by = useStore.getState().settings.annotator,
): Entry {
  return { ...happening, id: newId(''), at: Math.max(Date.now(), (earlier.at(-1)?.at ?? 0) + 1), by };
}

/** The state in which `note` is open. Lists that have not changed stay the same objects, so that they are not redrawn. */
export function showing(
  note: StoredNote,
  arriving: Entry | null,
  known?: Document,
): Pick<State, 'note' | 'arriving' | 'current' | 'document'> {
  const { settings, document: before } = useStore.getState();
  const current = known ?? replay(note.document, arriving ? [...note.history, arriving] : note.history);
  const shown = settings.blind ? withoutSuggestions(current) : current;
  const kept = <T>(now: T[], then?: T[]) =>
    then?.length === now.length && now.every((item, index) => item === then[index]) ? then : now;
  return {
    note,
    arriving,
    current,
    document: { ...shown, entities: kept(shown.entities, before?.entities), links: kept(shown.links, before?.links) },
  };
}

function record(happening: Happening): void {
  const { note, arriving, current } = useStore.getState();
  if (!note || !current) return;
  const entries = arriving ? [stamped(arriving, note.history)] : [];
  entries.push(stamped(happening, [...note.history.slice(-1), ...entries]));
  const changed = { ...note, history: [...note.history, ...entries] };
  const state = showing(changed, null, happening.kind === 'step' ? applyEdits(current, happening.edits) : undefined);
  useStore.setState(state);
  project().append(changed, entries, state.current!);
}

/** Adds to the history of any note, open or not. */
export async function recordIn(id: string, happening: Happening, by?: string): Promise<void> {
  const stored = useStore.getState().note?.id === id ? null : await project().note(id);
  const open = useStore.getState().note;
  const note = open?.id === id ? open : stored;
  if (!note) return;
  const entry = stamped(happening, note.history, by);
  const changed = { ...note, history: [...note.history, entry] };
  if (note === open)
    useStore.setState(showing(changed, happening.kind === 'suggestions' ? null : useStore.getState().arriving));
  project().append(changed, [entry]);
}

/** The edits are one step of undo. */
export function edit(name: string, ...edits: Edit[]): void {
  if (edits.length > 0) record({ kind: 'step', name, edits: signed(edits, useStore.getState().settings.annotator) });
}

export function nextStep({ note }: State, kind: 'undo' | 'redo') {
  return note ? stepsOf(note.history)[kind === 'undo' ? 'done' : 'undone'].at(-1) : undefined;
}

/** Goes to what the step changed, so that the person sees it change. */
export function retrace(kind: 'undo' | 'redo'): void {
  const step = nextStep(useStore.getState(), kind);
  if (!step) return;
  record({ kind, step: step.id });
  const [first] = step.edits;
  if (useStore.getState().mode !== 'annotate' || !first || first.target === 'settings') return;
  useStore.setState({
    selection: { kind: first.target, id: first.target === 'link' ? first.link.id : first.entity.id },
  });
}

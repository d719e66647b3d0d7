/** A note's history is a list that only grows. Undo, autosave, the audit trail and two tabs at once all rest on that. */
import { Draft, type Edit } from './edits';
import { suggest, type Suggestions } from './suggestions';
import type { Document } from './types';

export type Happening =
  | { kind: 'step'; name: string; edits: Edit[] }
  | { kind: 'undo' | 'redo'; step: string }
  | { kind: 'suggestions'; pack: string; complete: boolean; found: Suggestions }
  | { kind: 'opinion'; document: Document };

/** `at` is in milliseconds since 1970, and orders the entries. */
export type Entry = Happening & { id: string; at: number; by: string };

export type Step = Entry & { kind: 'step' };

export function inHistoryOrder(a: Entry, b: Entry): number {
  return a.at - b.at || (a.id < b.id ? -1 : 1);
}

/** The steps that stand and those that can be redone, each with the next one to take last. */
export function stepsOf(history: readonly Entry[]): { done: Step[]; undone: Step[] } {
  const [done, undone]: [Step[], Step[]] = [[], []];
  const steps = new Map<string, Step>();
  for (const entry of history) {
    if (entry.kind === 'step') {
      steps.set(entry.id, entry);
      done.push(entry);
      undone.length = 0;
    } else if (entry.kind === 'undo' || entry.kind === 'redo') {
      const [from, to] = entry.kind === 'undo' ? [done, undone] : [undone, done];
      const step = steps.get(entry.step);
      if (!step || to.includes(step)) continue;
      if (from.includes(step)) from.splice(from.lastIndexOf(step), 1);
      to.push(step);
    }
  }
  return { done, undone };
}

export function replay(original: Document, history: readonly Entry[]): Document {
  const done = new Set<Entry>(stepsOf(history).done);
  const draft = new Draft(original);
  for (const entry of history) {
    if (entry.kind === 'suggestions') suggest(draft, entry.found);
    else if (entry.kind === 'step' && done.has(entry)) for (const edit of entry.edits) draft.apply(edit);
  }
  return draft.document();
}

/** Signs each item that the edits put. */
export function signed(edits: readonly Edit[], by: string): Edit[] {
  return edits.map((edit) => {
    if (edit.target === 'entity') return { ...edit, entity: { ...edit.entity, by } };
    return edit.target === 'link' ? { ...edit, link: { ...edit.link, by } } : edit;
  });
}

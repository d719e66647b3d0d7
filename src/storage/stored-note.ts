/** What a project holds. */
import { type Entry, replay } from '../document/history';
import type { SchemeId } from '../document/schemes';
import { standing, withoutSuggestions } from '../document/standing';
import type { Document } from '../document/types';

/** A note as it arrived, which never changes. */
export interface Original {
  id: string;
  name: string;
  /** The file that it was imported from. */
  file?: string;
  addedAt: number;
  document: Document;
}

export interface StoredNote extends Original {
  history: Entry[];
}

/** Enough to list a note without loading it. */
export interface Summary {
  id: string;
  name: string;
  addedAt: number;
  /** It has no labels, and the models have not read it to the end. */
  waiting: boolean;
  done: boolean;
  links: number;
  reviewed: number;
  /** Whether a second annotator's work on it has been loaded. */
  compared: boolean;
}

export interface ProjectSettings {
  annotator: string;
  /** For notes that have none of their own. */
  scheme: SchemeId;
  blind: boolean;
  backedUpAt: number | null;
}

export const DEFAULT_SETTINGS: ProjectSettings = { annotator: '', scheme: 'chartline', blind: false, backedUpAt: null };

/** The note as its annotator sees it. */
export function labelsOf({ document, history }: StoredNote, { blind }: Pick<ProjectSettings, 'blind'>): Document {
  const current = replay(document, history);
  return blind ? withoutSuggestions(current) : current;
}

export function secondOpinionOf({ history }: StoredNote): (Entry & { kind: 'opinion' }) | undefined {
  return history.findLast((entry) => entry.kind === 'opinion');
}

export function summaryOf(note: StoredNote, current = replay(note.document, note.history)): Summary {
  const { id, name, addedAt, document, history } = note;
  const { links } = standing(current);
  const rejected = current.links.filter(({ review }) => review === 'rejected').length;
  return {
    id,
    name,
    addedAt,
    waiting: document.entities.length === 0 && !history.some((entry) => entry.kind === 'suggestions' && entry.complete),
    done: current.done ?? false,
    links: links.length + rejected,
    reviewed: links.filter(({ review }) => review).length + rejected,
    compared: secondOpinionOf(note) !== undefined,
  };
}

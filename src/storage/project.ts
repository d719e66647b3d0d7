/** The notes of one browser. A change stays in memory until the database has confirmed it. */
import { newId } from '../document/decisions';
import { type Entry, inHistoryOrder } from '../document/history';
import type { Document } from '../document/types';
import type { Change, Database } from './database';
import type { ProjectContents } from './project-file';
import { DEFAULT_SETTINGS, type ProjectSettings, type StoredNote, type Summary, summaryOf } from './stored-note';

export type Saving = { state: 'saved' | 'saving' | 'private' } | { state: 'failed'; reason: string };

export interface ProjectState {
  summaries: Summary[];
  settings: ProjectSettings;
  saving: Saving;
}

export class Project {
  private readonly summaries = new Map<string, Summary>();
  private settings = DEFAULT_SETTINGS;
  private unsaved: Change[] = [];
  private savedSettings = DEFAULT_SETTINGS;
  private failure: string | null = null;

  /** Without a database the project is private: nothing is ever stored. */
  constructor(
    private readonly database: Database | null,
    private readonly onChange: (state: ProjectState) => void,
    private readonly onStored: () => void = () => {},
  ) {}

  get hasUnsavedWork(): boolean {
    return this.unsaved.length > 0;
  }

  /** Reads the list of notes: at the start, and after another tab has stored something. */
  async refresh(): Promise<void> {
    const [unsavedBefore, settingsBefore] = [this.unsaved, this.settings];
    const known = new Map(this.summaries);
    try {
      const [stored, settings] = (await this.database?.overview()) ?? [[]];
      // This tab may have changed things while the list was being read.
      const own = new Set([...unsavedBefore, ...this.unsaved].map(({ summary }) => summary.id));
      for (const [id, summary] of this.summaries) if (known.get(id) !== summary) own.add(id);
      for (const id of known.keys()) if (!own.has(id)) this.summaries.delete(id);
      for (const summary of stored) if (!own.has(summary.id)) this.summaries.set(summary.id, summary);
      if (this.settings === settingsBefore && this.settings === this.savedSettings)
        this.settings = this.savedSettings = settings ?? DEFAULT_SETTINGS;
    } catch (error) {
      this.failure = reasonOf(error);
    }
    this.announce();
  }

  async note(id: string): Promise<StoredNote | undefined> {
    const unsavedNow = () => this.unsaved.filter(({ summary }) => summary.id === id);
    const before = unsavedNow();
    const unsavedOriginal = before.find(({ original }) => original)?.original;
    const stored = unsavedOriginal ? { ...unsavedOriginal, history: [] } : await this.database?.note(id);
    return (
      stored &&
      withEntries(
        stored,
        [...before, ...unsavedNow()].flatMap(({ entries }) => entries),
      )
    );
  }

  async contents(): Promise<ProjectContents> {
    const notes = await Promise.all(this.listed().map(({ id }) => this.note(id)));
    return { settings: this.settings, notes: notes.filter((note) => note !== undefined) };
  }

  /** Each note's text, by its id. */
  async texts(): Promise<Map<string, string>> {
    const unsaved = this.unsaved.flatMap(({ original }) => original ?? []);
    const originals = [...unsaved, ...((await this.database?.originals().catch(() => [])) ?? [])];
    return new Map(originals.map(({ id, document }) => [id, document.text]));
  }

  add(notes: readonly StoredNote[]): void {
    this.change(
      notes.map(({ history, ...original }) => ({
        original,
        entries: history,
        summary: summaryOf({ ...original, history }),
      })),
    );
  }

  /** `note` has the entries in its history already, and `current` is what they come to. */
  append(note: StoredNote, entries: Entry[], current?: Document): void {
    if (this.summaries.has(note.id)) this.change([{ entries, summary: summaryOf(note, current) }]);
  }

  /** Adds a backup's notes. One that is here already gains whatever history it lacked. */
  async restore({ settings, notes }: ProjectContents): Promise<void> {
    if (this.summaries.size === 0) this.configure(settings);
    const known = new Map((await Promise.all(notes.map(({ id }) => this.note(id)))).map((note) => [note?.id, note]));
    const fresh = notes.flatMap((note) => {
      const here = known.get(note.id);
      if (!here) return note;
      const [ours, theirs] = [here, note].map(({ history }) => new Set(history.map(({ id }) => id))) as [
        Set<string>,
        Set<string>,
      ];
      const missing = note.history.filter(({ id }) => !ours.has(id));
      if (missing.length === 0) return [];
      // Both have gone on since they parted, and perhaps in different hands.
      if (here.history.some(({ id, kind }) => kind !== 'suggestions' && !theirs.has(id)))
        return { ...note, id: newId('N'), name: `${note.name} (restored)` };
      this.append(withEntries(here, missing), missing);
      return [];
    });
    this.add(fresh);
  }

  configure(settings: Partial<ProjectSettings>): void {
    this.settings = { ...this.settings, ...settings };
    this.change([]);
  }

  /** One note, or with no id the whole project. */
  async remove(id?: string): Promise<void> {
    await this.database?.remove(id);
    this.unsaved = this.unsaved.filter(({ summary }) => id !== undefined && summary.id !== id);
    if (id !== undefined) this.summaries.delete(id);
    else {
      this.summaries.clear();
      this.settings = this.savedSettings = DEFAULT_SETTINGS;
    }
    this.onStored();
    await this.save();
  }

  /** Each write carries all that is unconfirmed, so a failed one leaves no gap in a history. */
  async save(): Promise<void> {
    const [changes, settings] = [this.unsaved, this.settings];
    this.announce();
    if (!this.database) return;
    try {
      await this.database.write(changes, settings === this.savedSettings ? undefined : settings);
      const written = new Set(changes);
      this.unsaved = this.unsaved.filter((change) => !written.has(change));
      this.savedSettings = settings;
      this.failure = null;
      this.onStored();
    } catch (error) {
      this.failure = reasonOf(error);
    }
    this.announce();
  }

  private change(changes: Change[]): void {
    for (const { summary } of changes) this.summaries.set(summary.id, summary);
    this.unsaved = [...this.unsaved, ...changes];
    void this.save();
  }

  private listed(): Summary[] {
    return [...this.summaries.values()].sort((a, b) => a.addedAt - b.addedAt);
  }

  private announce(): void {
    const isBusy = this.hasUnsavedWork || this.settings !== this.savedSettings;
    const saving: Saving = !this.database
      ? { state: 'private' }
      : this.failure !== null
        ? { state: 'failed', reason: this.failure }
        : { state: isBusy ? 'saving' : 'saved' };
    this.onChange({ summaries: this.listed(), settings: this.settings, saving });
  }
}

export function withEntries(note: StoredNote, entries: readonly Entry[]): StoredNote {
  const all = new Map([...entries, ...note.history].map((entry) => [entry.id, entry]));
  return { ...note, history: [...all.values()].sort(inHistoryOrder) };
}

function reasonOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'VersionError') return 'A newer Chartline has been used in this browser. Reload the page.';
  return name === 'QuotaExceededError'
    ? 'The browser’s storage is full.'
    : `The browser refused to store it (${message || name}).`;
}

/** IndexedDB. Nothing in it is overwritten except summaries and settings, so no tab can undo another's work. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Entry, inHistoryOrder } from '../document/history';
import type { Original, ProjectSettings, StoredNote, Summary } from './stored-note';

const STORAGE_FORMAT = 1;
const NAME = 'chartline';
const STORES = ['originals', 'entries', 'summaries', 'settings'] as const;

interface Schema extends DBSchema {
  originals: { key: string; value: Original };
  entries: { key: [note: string, entry: string]; value: Entry };
  summaries: { key: string; value: Summary };
  settings: { key: 'project'; value: ProjectSettings };
}

export interface Change {
  original?: Original;
  entries: Entry[];
  summary: Summary;
}

const entriesOf = (note: string) => IDBKeyRange.bound([note], [note, []]);

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** Resolves once all of it is on disk. Writing a change twice does no harm. */
  write(changes: readonly Change[], settings?: ProjectSettings): Promise<void> {
    return this.use(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      const requests: Promise<unknown>[] = [transaction.done];
      try {
        for (const { original, entries, summary } of changes) {
          if (original) requests.push(transaction.objectStore('originals').put(original));
          for (const entry of entries)
            requests.push(transaction.objectStore('entries').put(entry, [summary.id, entry.id]));
          requests.push(transaction.objectStore('summaries').put(summary));
        }
        if (settings) requests.push(transaction.objectStore('settings').put(settings, 'project'));
        // Without this the commit would wait for the page, which may be closing.
        transaction.commit();
      } catch (error) {
        requests.unshift(Promise.reject(error));
        transaction.abort();
      }
      await Promise.all(requests).catch((error: unknown) => Promise.reject(transaction.error ?? error));
    });
  }

  overview(): Promise<[Summary[], ProjectSettings | undefined]> {
    return this.use((database) => Promise.all([database.getAll('summaries'), database.get('settings', 'project')]));
  }

  note(id: string): Promise<StoredNote | undefined> {
    return this.use(async (database) => {
      const [original, history] = await Promise.all([
        database.get('originals', id),
        database.getAll('entries', entriesOf(id)),
      ]);
      return original && { ...original, history: history.sort(inHistoryOrder) };
    });
  }

  originals(): Promise<Original[]> {
    return this.use((database) => database.getAll('originals'));
  }

  /** One note, or with no id everything. */
  remove(id?: string): Promise<void> {
    return this.use(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      const removals = STORES.map((name) => {
        const store = transaction.objectStore(name);
        return id === undefined
          ? store.clear()
          : store.delete(name === 'entries' ? entriesOf(id) : IDBKeyRange.only(id));
      });
      await Promise.all([...removals, transaction.done]);
    });
  }

  /** Safari can drop a connection for good, so a failure is followed by a new one. */
  private async use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const connection = (this.connection ??= openDB<Schema>(NAME, STORAGE_FORMAT, {
      upgrade(database) {
        database.createObjectStore('originals', { keyPath: 'id' });
        database.createObjectStore('entries');
        database.createObjectStore('summaries', { keyPath: 'id' });
        database.createObjectStore('settings');
      },
      blocking: () => this.disconnect(connection),
    }));
    try {
      return await work(await connection);
    } catch (error) {
      this.disconnect(connection);
      throw error;
    }
  }

  private disconnect(connection: Promise<IDBPDatabase<Schema>>): void {
    if (this.connection === connection) this.connection = undefined;
    connection.then(
      (database) => database.close(),
      () => {},
    );
  }
}

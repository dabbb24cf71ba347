import type { Db } from './tables';

/** A district's store, on either engine. */
export interface Database {
  /** For reading only. On SQLite it is a separate connection that never waits for the writer. */
  read: Db;
  /** One transaction, which must await nothing but SQL: on SQLite every other write queues. */
  transact: <T>(work: (trx: Db) => Promise<T>) => Promise<T>;
  /** Reads everything as it stood at one moment, however long that takes, and holds up no one. */
  snapshot: <T>(work: (db: Db) => Promise<T>) => Promise<T>;
  /** Tells this process's listeners that changes were committed. */
  announce: () => void;
  /** Returns the way to stop listening. On PostgreSQL, other servers' changes are heard too. */
  listen: (listener: () => void) => () => void;
  /** Passes short messages between the servers that share it. Any of them may be lost. */
  relay?: { send: (message: string) => void; listen: (hear: (message: string) => void) => void };
  backUp: (pathWithoutExtension: string) => Promise<void>;
  close: () => Promise<void>;
}

export function announcer(): Pick<Database, 'announce' | 'listen'> {
  const listeners = new Set<() => void>();
  return {
    announce: () => listeners.forEach((listener) => listener()),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

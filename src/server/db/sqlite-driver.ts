import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { InputError } from '../../domain/input-error';

/** Version 13 ships Node-API builds that Electron can load as they are, but it crashes Node 20. */
export function loadDriver(): typeof BetterSqlite {
  const require = createRequire(import.meta.url);
  if (Number(process.versions.napi) >= 10) return require('better-sqlite3') as typeof BetterSqlite;
  try {
    return require('better-sqlite3-node20') as typeof BetterSqlite;
  } catch {
    throw new InputError(
      'The SQLite driver for Node 20 did not build, so install a C++ compiler and install Dipper again, or use Node 22 or later.',
    );
  }
}

const bind = (values: readonly unknown[]) =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));

/** SQLite keeps booleans as 0 and 1. Columns declared boolean come back as true and false. */
function withBooleans(statement: BetterSqlite.Statement): SqliteStatement {
  const columns = statement.reader ? statement.columns() : [];
  const flags = columns.filter(({ type }) => type?.toLowerCase() === 'boolean');
  const all = (values: readonly unknown[]) => {
    const rows = statement.all(bind(values)) as Record<string, unknown>[];
    for (const { name } of flags) {
      for (const row of rows) if (row[name] !== null) row[name] = row[name] === 1;
    }
    return rows;
  };
  return {
    reader: statement.reader,
    all,
    run: (values) => statement.run(bind(values)),
    iterate: (values) => all(values).values(),
  };
}

const MOST_CACHED_STATEMENTS = 500;

export function connectSqlite(path: string, role: 'writer' | 'reader'): SqliteDatabase {
  const connection = new (loadDriver())(path, { timeout: 10_000 });
  connection.pragma('journal_mode = WAL');
  // The driver's default, NORMAL, can lose an acknowledged write in a power cut.
  connection.pragma('synchronous = FULL');
  connection.pragma('foreign_keys = ON');
  connection.pragma(`query_only = ${role === 'reader' ? 'ON' : 'OFF'}`);
  // 64 MB, so that the indexes of a county's parcels stay in memory while it is saved.
  if (role === 'writer') connection.pragma('cache_size = -64000');
  // 32 MB of log. A large district's is emptied sooner, by `checkpointer`.
  connection.pragma('wal_autocheckpoint = 8000');
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void connection.close(),
    prepare(sql) {
      // Taking the lock first means that a transaction never fails halfway for want of it.
      if (sql === 'begin') return withBooleans(connection.prepare('begin immediate'));
      // A full disk ends the transaction by itself, and a second error would hide that cause.
      if (sql === 'rollback' && !connection.inTransaction) return this.prepare('select 1');
      if (statements.size > MOST_CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? withBooleans(connection.prepare(sql));
      statements.set(sql, statement);
      return statement;
    },
  };
}

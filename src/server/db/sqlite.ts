import { sql, SqliteDialect, SqliteQueryCompiler } from 'kysely';
import { writeBackup } from './backup-file';
import { connectKysely } from './connect';
import { announcer, type Database } from './database';
import { checkpointer } from './sqlite-checkpoints';
import { connectSqlite } from './sqlite-driver';
import { readerDialect } from './sqlite-reader';

export function openSqlite(path: string): Database {
  const open = (role: 'writer' | 'reader') =>
    connectKysely(new SqliteDialect({ database: connectSqlite(path, role) }), SqliteQueryCompiler);
  // Kysely lends its one SQLite connection to one caller at a time, which queues the writes.
  const writer = open('writer');
  const read = connectKysely(readerDialect(path), SqliteQueryCompiler);
  const checkpoints = checkpointer(path);
  return {
    ...announcer(),
    read,
    async transact(work) {
      const result = await writer.transaction().execute(work);
      checkpoints.afterCommit();
      return result;
    },
    async snapshot(work) {
      const own = open('reader');
      try {
        await sql`begin deferred`.execute(own);
        return await work(own);
      } finally {
        await own.destroy();
      }
    },
    backUp: (target) => Promise.resolve().then(() => writeBackup(path, `${target}.sqlite`)),
    async close() {
      // Kysely only closes a connection that it has used.
      for (const connection of [read, writer]) await sql`select 1`.execute(connection);
      await read.destroy();
      await checkpoints.close();
      await writer.destroy();
    },
  };
}

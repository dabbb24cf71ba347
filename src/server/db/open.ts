import { mkdir } from 'node:fs/promises';
import { InputError, messageOf } from '../../domain/input-error';
import type { Database } from './database';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import { sqlitePathOf, type StoreOptions } from './store';

async function connect({ data, databaseUrl }: StoreOptions): Promise<Database> {
  if (databaseUrl) {
    if (/^postgres(ql)?:\/\//.test(databaseUrl)) return openPostgres(databaseUrl);
    throw new InputError('The database address must start with postgres://.');
  }
  await mkdir(data, { recursive: true, mode: 0o700 });
  return openSqlite(sqlitePathOf({ data }));
}

export async function openDatabase(options: StoreOptions): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(options);
    await migrate(database, options.data);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof InputError) throw error;
    const place = options.databaseUrl ? 'PostgreSQL' : options.data;
    throw new InputError(`Cannot open the district in ${place}: ${messageOf(error)}.`);
  }
}

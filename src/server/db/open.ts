import { mkdir } from 'node:fs/promises';
import { InputError, messageOf } from '../../domain/input-error';
import type { Database } from './database';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import { sqlitePathOf, type StoreOptions } from './store';

async function connect({ data, databaseUrl }: StoreOptions): Promise<Database> {
  if (databaseUrl) return openPostgres(databaseUrl);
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
    if (messageOf(error).includes('to create extension'))
      throw new InputError(
        'A superuser must create the postgis and pg_trgm extensions in that database.',
      );
    const place = options.databaseUrl ? 'PostgreSQL' : options.data;
    throw new InputError(`Cannot open the district in ${place}: ${messageOf(error)}.`);
  }
}

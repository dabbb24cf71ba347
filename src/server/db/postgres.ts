import { PostgresDialect, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { InputError, messageOf } from '../../domain/input-error';
import { connectKysely } from './connect';
import { announcer, type Database } from './database';
import { CHANGE_CHANNEL } from './dialect';
import { writeDump } from './pg-dump';

const RECONNECT_MILLISECONDS = 2000;

/** Values come back as SQLite gives them: instants, dates and JSON as text, counts as numbers. */
function sqliteLikeTypes(): pg.TypeOverrides {
  const { builtins } = pg.types;
  const types = new pg.TypeOverrides();
  types.setTypeParser(builtins.INT8, Number);
  types.setTypeParser(builtins.NUMERIC, Number);
  types.setTypeParser(builtins.DATE, String);
  types.setTypeParser(builtins.JSON, String);
  types.setTypeParser(builtins.TIMESTAMPTZ, (text) => new Date(text).toISOString());
  return types;
}

/** Keeps one connection listening for other servers' changes. Returns the way to end it. */
function follow(config: pg.ClientConfig, announce: () => void): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;
  const connect = () => {
    client = new pg.Client(config);
    // A lost connection also ends, and the feed's own timer covers the gap.
    client.on('error', () => undefined).on('notification', announce);
    client.once('end', () => {
      if (!stopped) retry = setTimeout(connect, RECONNECT_MILLISECONDS);
    });
    const current = client;
    current
      .connect()
      .then(() => current.query(`listen ${CHANGE_CHANNEL}`))
      .catch(() => current.end());
  };
  connect();
  return () => {
    stopped = true;
    clearTimeout(retry);
    return client.end();
  };
}

export async function openPostgres(url: string): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: 10_000 };
  const pool = new pg.Pool({ ...config, types: sqliteLikeTypes(), max: 12 });
  // A dropped connection fails the query that is using it, and the pool opens another.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new InputError(`Cannot connect to PostgreSQL: ${messageOf(error) || 'no answer'}.`);
  }
  const db = connectKysely(new PostgresDialect({ pool }), PostgresQueryCompiler);
  const changes = announcer();
  const stopFollowing = follow(config, changes.announce);
  return {
    ...changes,
    read: db,
    transact: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').execute(work),
    backUp: (target) => writeDump(url, `${target}.dump`),
    async close() {
      await stopFollowing();
      await pool.end();
    },
  };
}

import {
  CompiledQuery,
  type DatabaseConnection,
  PostgresDialect,
  PostgresQueryCompiler,
} from 'kysely';
import pg from 'pg';
import { InputError, messageOf } from '../../domain/input-error';
import { connectKysely } from './connect';
import { announcer, type Database } from './database';
import { CHANGE_CHANNEL } from './dialect';
import { writeDump } from './pg-dump';
import { preparing } from './postgres-statements';

const RECONNECT_MILLISECONDS = 2000;
const RELAY_CHANNEL = 'dipper_relay';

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

/** Keeps one connection listening to the other servers. */
function follow(config: pg.ClientConfig, hear: (notification: pg.Notification) => void) {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;
  const connect = () => {
    client = new pg.Client(config);
    // A lost connection also ends, and the feed's own timer covers the gap.
    client.on('error', () => undefined).on('notification', hear);
    client.once('end', () => {
      if (!stopped) retry = setTimeout(connect, RECONNECT_MILLISECONDS);
    });
    const current = client;
    current
      .connect()
      .then(() => current.query(`listen ${CHANGE_CHANNEL}; listen ${RELAY_CHANNEL}`))
      .catch(() => current.end());
  };
  connect();
  return {
    // On this one connection, so that messages keep their order.
    send: (message: string) =>
      void client
        .query('select pg_notify($1, $2)', [RELAY_CHANNEL, message])
        .catch(() => undefined),
    stop() {
      stopped = true;
      clearTimeout(retry);
      return client.end();
    },
  };
}

/** Compiling a query, or starting processes to share it, takes longer than any of Dipper's gains. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(
    CompiledQuery.raw('set jit = off; set max_parallel_workers_per_gather = 0'),
  );
}

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new InputError('The database address must start with postgres://.');
  const config = { connectionString: url, connectionTimeoutMillis: 10_000 };
  // A new connection takes long to load PostGIS and the catalogue, so idle ones are kept.
  const pool = new pg.Pool({
    ...config,
    types: sqliteLikeTypes(),
    max: 16,
    idleTimeoutMillis: 600_000,
  });
  // A dropped connection fails the query that is using it, and the pool opens another.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    if ((error as { code?: string }).code === 'ERR_INVALID_URL')
      throw new InputError(
        'The database address is not a URL. In a password, write # as %23, / as %2F and ? as %3F.',
      );
    throw new InputError(`Cannot connect to PostgreSQL: ${messageOf(error) || 'no answer'}.`);
  }
  const db = connectKysely(
    new PostgresDialect({ pool: preparing(pool), onCreateConnection }),
    PostgresQueryCompiler,
  );
  const changes = announcer();
  const hearers: ((message: string) => void)[] = [];
  const others = follow(config, ({ channel, payload = '' }) => {
    if (channel === CHANGE_CHANNEL) changes.announce();
    else for (const hear of hearers) hear(payload);
  });
  return {
    ...changes,
    relay: { send: others.send, listen: (hear) => void hearers.push(hear) },
    read: db,
    transact: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').execute(work),
    backUp: (target) => writeDump(url, `${target}.dump`),
    async close() {
      await others.stop();
      await pool.end();
    },
  };
}

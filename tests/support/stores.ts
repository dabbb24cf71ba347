import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import pg from 'pg';
import { scratch } from './command';

/** Set this to a PostgreSQL superuser's address to run the API tests there instead of on SQLite. */
const SERVER_URL = process.env.DIPPER_TEST_DATABASE_URL;

export const IS_POSTGRES = Boolean(SERVER_URL);

async function administer(statement) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new store on the engine under test: empty, or a copy of another. */
export async function newStore(template?) {
  const { folder, remove } = scratch();
  if (!SERVER_URL) {
    if (template) cpSync(template.data, folder, { recursive: true });
    return { options: { data: folder }, remove };
  }
  const name = `dipper_${randomUUID().replaceAll('-', '')}`;
  const source = template ? ` template ${new URL(template.databaseUrl).pathname.slice(1)}` : '';
  await administer(`create database ${name}${source}`);
  return {
    options: {
      data: folder,
      databaseUrl: Object.assign(new URL(SERVER_URL), { pathname: name }).href,
    },
    async remove() {
      remove();
      await administer(`drop database ${name} with (force)`);
    },
  };
}

export const storeFlags = ({ data, databaseUrl }) => [
  ...['--data', data],
  ...(databaseUrl ? ['--database-url', databaseUrl] : []),
];

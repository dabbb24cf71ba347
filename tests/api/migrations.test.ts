import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { migrate } from '../../src/server/db/migrate';
import { MIGRATIONS } from '../../src/server/db/migrations';
import { test } from '../support/district';

const later = (...statements) => ({ ...MIGRATIONS, '9999-later': () => statements });

test('an upgrade is backed up first, and an older Dipper then refuses the database', async ({
  district: { services, store, startAnother },
}) => {
  await migrate(services.database, store.data, later('create table later (id integer)'));
  expect(readdirSync(join(store.data, 'backups'))).toEqual([
    expect.stringMatching(/^before-upgrade-/),
  ]);
  await expect(startAnother()).rejects.toThrow('newer Dipper');
});

test('an upgrade that fails leaves the database as it was', async ({
  district: { services, store },
  planner,
}) => {
  await expect(
    migrate(services.database, store.data, later('create table later (id integer)', 'not sql')),
  ).rejects.toThrow();
  await expect(sql`select * from later`.execute(services.database.read)).rejects.toThrow();
  expect((await planner.get('/lookups')).zones).toHaveLength(3);
});

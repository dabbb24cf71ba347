import {
  chownSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/db/open';
import { backUpIfDue } from '../../src/server/features/backups/operations';
import { readBackups } from '../../src/server/features/backups/queries';
import { dipper, scratch } from '../support/command';
import { test } from '../support/district';
import { setOut } from '../support/field-work';
import { configure, upload } from '../support/records';
import { IS_POSTGRES, newStore } from '../support/stores';
import { everyRowIn, everyRowOf } from '../support/whole';

const HOUR = 60;

async function work({ admin, planner }) {
  const { treat, site } = await setOut({ admin, planner });
  await treat();
  const uploadId = await upload(admin, '/sites/documents', 'deed '.repeat(300_000), 'deed.txt');
  await admin.post(`/sites/${site.id}/documents`, { uploadId, documentTypeId: 1 });
}

function files() {
  const made = scratch();
  onTestFinished(made.remove);
  return made;
}

test('one backup is made a night, and old ones go only after a good one', async ({
  district,
  admin,
}) => {
  const folder = join(district.store.data, 'backups');
  const after = async (minutes) => {
    district.wait(minutes);
    await Promise.all([backUpIfDue(district.services), backUpIfDue(district.services)]);
    return readdirSync(folder).map((name) => name.slice(0, 18));
  };
  await configure(admin, { BACKUP_KEPT_DAYS: 1, BACKUP_HOUR: 3 });
  expect(await after(0)).toEqual(['dipper-20260701T14']);
  writeFileSync(join(folder, 'mine.sqlite'), '');
  expect(await after(16 * HOUR)).toEqual(['dipper-20260701T14', 'mine.sqlite']);
  expect(await after(HOUR)).toHaveLength(3);
  expect(await after(30 * HOUR)).toEqual(['dipper-20260703T13', 'mine.sqlite']);
  await configure(await district.as('admin'), { NIGHTLY_BACKUP: false });
  expect(await after(30 * HOUR)).toEqual(['dipper-20260703T13', 'mine.sqlite']);
});

test('a backup that fails says why and raises an alert, until one succeeds', async ({
  district,
  admin,
}) => {
  const folder = join(district.store.data, 'backups');
  const alerts = async () => (await admin.get('/alerts')).filter(({ kind }) => kind === 'backup');
  writeFileSync(folder, 'not a folder');
  await expect(backUpIfDue(district.services)).rejects.toThrow(folder);
  district.wait(1);
  await expect(admin.post('/backups')).rejects.toThrow('The backup failed');
  expect(await alerts()).toHaveLength(1);
  rmSync(folder);
  district.wait(1);
  const { fileName, byteCount } = await admin.post('/backups');
  expect(statSync(join(folder, fileName))).toMatchObject({ size: byteCount, mode: 0o100600 });
  expect(await alerts()).toEqual([]);
  await admin.post('/users/3/password-links');
  expect(await admin.get('/server-status')).toMatchObject({
    backups: [{ status: 'verified' }, { status: 'failed' }, { status: 'failed' }],
    mail: { isSetUp: false, queued: 1, failed: 0 },
    freeBytes: expect.any(Number),
  });
});

test.skipIf(IS_POSTGRES)(
  'a restored backup equals its source, and what it replaced is kept',
  async ({ district, admin, planner }) => {
    const { path } = files();
    const [data, backup] = [path('data'), path('monday.sqlite')];
    await work({ admin, planner });
    expect(dipper(['backup', backup, '--data', district.store.data]).status).toBe(0);
    expect(dipper(['backup', backup, '--data', district.store.data]).stderr).toContain('exists');
    expect(dipper(['restore', backup, '--data', district.store.data]).stderr).toContain('Stop it');

    dipper(['user', 'add', 'ann', '--super-admin', '--data', data], 'a long password');
    const replaced = await everyRowIn({ data });
    const { stdout } = dipper(['restore', backup, '--data', data]);
    expect(await everyRowIn({ data })).toEqual(await everyRowOf(district.services.database));
    dipper(['restore', /kept as (\S+)\. /.exec(stdout)[1], '--data', data]);
    expect(await everyRowIn({ data })).toEqual(replaced);
  },
);

test.skipIf(IS_POSTGRES)(
  'a damaged backup is refused, and changes nothing',
  async ({ district }) => {
    const { path } = files();
    const [data, backup] = [path('data'), path('whole.sqlite')];
    dipper(['backup', backup, '--data', district.store.data]);
    const whole = readFileSync(backup);
    const altered = Buffer.from(whole.toString('latin1').replace('$argon2', '$argon3'), 'latin1');
    dipper(['restore', backup, '--data', data]);
    const before = readFileSync(join(data, 'dipper.sqlite'));
    const cuts = [0, 4096, whole.length >> 1, whole.length - 10].map((end) =>
      whole.subarray(0, end),
    );
    for (const bytes of [...cuts, altered, Buffer.from('name,acres\n')]) {
      const { status, stderr } = dipper(['restore', path('bad.sqlite', bytes), '--data', data]);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^The backup is damaged.*\n$/)]);
    }
    expect(readdirSync(data)).toEqual(['dipper.sqlite']);
    expect(readFileSync(join(data, 'dipper.sqlite')).equals(before)).toBe(true);
    expect(dipper(['backup', path('x'), '--data', path('none')]).stderr).toContain('no district');
    expect(existsSync(path('none'))).toBe(false);
  },
);

test.runIf(!IS_POSTGRES && process.getuid?.() === 0)(
  "what root restores belongs to the data folder's owner",
  ({ district }) => {
    const { path } = files();
    const [data, backup] = [path('data'), path('monday.sqlite')];
    dipper(['backup', backup, '--data', district.store.data]);
    dipper(['restore', backup, '--data', data]);
    chownSync(data, 1234, 1234);
    dipper(['restore', backup, '--data', data]);
    expect(readdirSync(data).map((name) => statSync(join(data, name)).uid)).toEqual([1234, 1234]);
  },
);

/** An empty database as a careful administrator makes it: its owner is no superuser. */
async function ordinaryDatabase() {
  const { options, remove } = await newStore();
  onTestFinished(remove);
  const url = new URL(options.databaseUrl);
  const name = url.pathname.slice(1);
  const client = new pg.Client(url.href);
  await client.connect();
  await client
    .query(
      `create role ${name} login password 'a#b'; alter database ${name} owner to ${name};
      create extension postgis; create extension pg_trgm`,
    )
    .finally(() => client.end());
  return { ...options, databaseUrl: Object.assign(url, { username: name, password: 'a#b' }).href };
}

test.runIf(IS_POSTGRES)(
  'a dump restores whole, as an ordinary user, and only into an empty database',
  async ({ district, admin, planner }) => {
    const [{ path }, store] = [files(), await ordinaryDatabase()];
    const restore = (file) => dipper(['restore', file, '--database-url', store.databaseUrl]);
    const dump = path('monday.dump');
    await work({ admin, planner });
    expect(dipper(['backup', dump, '--database-url', district.store.databaseUrl]).status).toBe(0);
    expect(dipper(['restore', dump, '--data', path('data')]).stderr).toContain('--database-url');
    expect(restore(path('cut.dump', readFileSync(dump).subarray(0, -2000))).status).toBe(1);
    expect(restore(dump)).toMatchObject({ status: 0, stderr: '' });
    expect(await everyRowIn(store)).toEqual(await everyRowOf(district.services.database));
    expect(restore(dump).stderr).toContain('a new, empty one');
  },
);

test.runIf(IS_POSTGRES)(
  "a server's own dump is no longer running once restored",
  async ({ district, admin }) => {
    const store = await ordinaryDatabase();
    const dump = join(district.store.data, 'backups', (await admin.post('/backups')).fileName);
    dipper(['restore', dump, '--database-url', store.databaseUrl]);
    const database = await openDatabase(store);
    onTestFinished(database.close);
    expect(await readBackups(database.read, district.services.now())).toMatchObject([
      { status: 'verified' },
    ]);
  },
);

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { backUpIfDue } from '../../src/server/features/backups/operations';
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
  await expect(admin.post('/backups')).rejects.toThrow('The backup failed');
  expect(await alerts()).toHaveLength(1);
  rmSync(folder);
  district.wait(1);
  const { fileName, byteCount } = await admin.post('/backups');
  expect(statSync(join(folder, fileName))).toMatchObject({ size: byteCount, mode: 0o100600 });
  expect(await alerts()).toEqual([]);
  await admin.post('/users/3/password-links');
  expect(await admin.get('/server-status')).toMatchObject({
    backups: [{ status: 'verified' }, { status: 'failed' }],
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

test.runIf(IS_POSTGRES)(
  'a dump restores by pg_restore into an equal database',
  async ({ district, admin, planner }) => {
    const [dump, store] = [files().path('monday.dump'), await newStore()];
    onTestFinished(store.remove);
    await work({ admin, planner });
    expect(dipper(['backup', dump, '--database-url', district.store.databaseUrl]).status).toBe(0);
    const flags = ['--no-owner', '--single-transaction', '--dbname', store.options.databaseUrl];
    execFileSync('pg_restore', [...flags, dump]);
    expect(await everyRowIn(store.options)).toEqual(await everyRowOf(district.services.database));
  },
);

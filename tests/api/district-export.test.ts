import { sql } from 'kysely';
import { expect } from 'vitest';
import { readZip } from '../../src/formats/zip-read';
import { listTables } from '../../src/server/db/whole-tables';
import { addSite, configure, upload } from '../support/records';
import { test } from '../support/requests';

const textsOf = (zip) =>
  Object.fromEntries(readZip(zip).map(({ path, read }) => [path, String(Buffer.from(read()))]));

test('the export of everything holds documents under safe names, and no password or token', async ({
  admin,
  district,
  submit,
}) => {
  await configure(admin, { SMTP_PASSWORD: 'mail-secret-1' });
  await configure(admin, { MAP_ACCESS_TOKEN: 'pk.map-secret-2' }, '/global-settings');
  const receipt = await submit();
  await admin.post('/users/3/password-links');
  const site = await addSite(admin, { name: '=1+1' });
  const uploadId = await upload(admin, '/sites/documents', 'gate code', '..\\..\\Portón?.txt');
  await admin.post(`/sites/${site.id}/documents`, { uploadId, documentTypeId: 1 });

  const files = textsOf(await admin.get('/district-export'));
  const [path] = Object.keys(files).filter((name) => name.startsWith('files/'));
  expect(path).toMatch(new RegExp(`^files/uploads/${uploadId} [^/\\\\]*Portón_.txt$`));
  expect(files[path]).toBe('gate code');
  expect(files['tables/sites.csv']).toContain(`'=1+1`);
  expect(files['tables/service_requests.csv']).toContain('Ada Brook');
  expect(files['tables/mail.csv']).toContain('ada@mail.example');

  const db = district.services.database.read.withoutPlugins();
  const secrets = ['mail-secret-1', 'map-secret-2', receipt.token, admin.token, '$argon2'];
  for (const { name, columns } of await listTables(db))
    for (const column of columns.filter((one) => /token|secret$|secret_link|_hash/.test(one))) {
      const { rows } = await sql`select ${sql.id(column)} as value from ${sql.id(name)}`.execute(
        db,
      );
      secrets.push(...rows.flatMap(({ value }) => value ?? []));
    }
  expect(secrets.length).toBeGreaterThan(15);
  const everything = Object.values(files).join('\n');
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect((await admin.get('/audit-entries')).items[0]).toMatchObject({ action: 'exported' });
});

test('a snapshot sees nothing that is written after it began', async ({ admin, district }) => {
  const counts = await district.services.database.snapshot(async (db) => {
    const sites = async () => (await db.selectFrom('sites').select('id').execute()).length;
    const before = await sites();
    await addSite(admin);
    return [before, await sites()];
  });
  expect(counts).toEqual([0, 0]);
  expect((await admin.get('/sites')).total).toBe(1);
});

import { describe, expect, onTestFinished } from 'vitest';
import { PASSWORD } from '../../src/demo/staff';
import { openSqlite } from '../../src/server/db/sqlite';
import { listTables } from '../../src/server/db/whole-tables';
import { sha256 } from '../../src/server/records/files';
import { breakingChanges } from '../support/breaking-changes';
import { signIn } from '../support/client';
import { dipper, serving } from '../support/command';
import { test } from '../support/district';
import { keptJson, RELEASES, unpackDistrict } from '../support/releases';
import { IS_POSTGRES, newStore } from '../support/stores';
import { everyRowIn, everyRowOf } from '../support/whole';

describe.each(RELEASES)('release %s', (release) => {
  test('its district opens with every row, list and file', async () => {
    const { options, remove } = await newStore();
    onTestFinished(remove);
    const untouched = openSqlite(unpackDistrict(release, options.data));
    const tables = await listTables(untouched.read);
    const before = await everyRowOf(untouched).finally(untouched.close);
    const store = ['--data', options.data];
    if (IS_POSTGRES) {
      store.push('--database-url', options.databaseUrl);
      expect(dipper(['move', ...store])).toMatchObject({ status: 0, stderr: '' });
    }

    // A migration that moves or rewrites a column must say here where its values went.
    const after = await everyRowIn(options, tables);
    for (const [table, rows] of Object.entries(before)) {
      const kept = new Set(after[table]);
      expect(
        rows.find((row) => !kept.has(row)),
        table,
      ).toBeUndefined();
    }

    const server = await serving(['serve', ...store]);
    onTestFinished(server.stop);
    const admin = await signIn(server.url, 'admin', PASSWORD);
    const { totals, files } = keptJson(release, 'answers');
    expect(Object.keys(totals).length).toBeGreaterThan(80);
    for (const [path, total] of Object.entries(totals))
      expect((await admin.get(path)).total, path).toBe(total);
    for (const [path, hash] of Object.entries(files))
      expect(sha256(await admin.get(path)), path).toBe(hash);
  });

  test.skipIf(IS_POSTGRES)('a program written for it still works', async ({ district }) => {
    const today = await district.anonymous.get('/openapi.json');
    expect(breakingChanges(keptJson(release, 'openapi'), today)).toEqual([]);
  });
});

test.skipIf(IS_POSTGRES)('the comparison tells a break from an addition', () => {
  const before = keptJson(RELEASES[0], 'openapi');
  const json = ({ content }) => content['application/json'].schema;
  function faultsOf(edit) {
    const after = structuredClone(before);
    const { get, post } = after.paths['/api/v1/treatment-plans'];
    edit({
      paths: after.paths,
      get,
      body: json(post.requestBody),
      plan: json(post.responses[201]),
    });
    return breakingChanges(before, after).map((fault) => fault.split(': ')[1]);
  }
  for (const [edit, fault] of [
    [({ paths }) => delete paths['/api/v1/health'], 'is gone'],
    [({ plan }) => delete plan.properties.acres, '201.acres is gone'],
    [({ plan }) => (plan.properties.name.type = 'number'), '201.name may now be number'],
    [({ body }) => body.required.push('notes'), 'body.notes is now needed'],
    [({ body }) => (body.properties.name.maxLength = 9), 'body.name has another maxLength'],
    [({ body }) => (body.properties.notes.default = '-'), 'body.notes has another default'],
    [({ body }) => body.properties.kind.enum.pop(), 'body.kind lost the value adulticide'],
    [({ get }) => get.parameters.shift(), 'parameters.search is gone'],
  ])
    expect(faultsOf(edit)).toEqual([fault]);
  expect(
    faultsOf(({ body, plan }) => {
      body.properties.pilot = plan.properties.pilot = { type: 'string' };
      body.properties.name.maxLength = 900;
      body.properties.kind.enum.push('pupicide');
    }),
  ).toEqual([]);
});

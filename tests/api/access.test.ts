import SwaggerParser from '@apidevtools/swagger-parser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MODULE_LABELS, RIGHTS } from '../../src/domain/rights';
import { ENDPOINTS } from '../../src/server/endpoints';
import { clientOf } from '../support/client';
import { openDistrict } from '../support/district';
import { IS_POSTGRES } from '../support/stores';

const contract = Object.values(import.meta.glob('../../src/contract/*.ts', { eager: true }));

/** Every route that the contract declares, however deeply a list or an import nests it. */
function routesIn(value, depth = 0) {
  if (typeof value !== 'object' || value === null || depth > 5 || '_zod' in value) return [];
  return 'access' in value
    ? [value]
    : Object.values(value).flatMap((inner) => routesIn(inner, depth + 1));
}

const routes = [...new Set(contract.flatMap((module) => routesIn(module)))];
const staffRoutes = routes.filter((route) => route.access !== 'public');
const nameOf = (route) => `${route.method} ${route.path}`;

let district;
let nobody;
beforeAll(async () => {
  district = await openDistrict();
  nobody = await district.as('nobody');
});
afterAll(() => district.close());

/** The id and the body are wrong on purpose: access is settled before anything is validated. */
const attempt = (client, route) =>
  client.send(route.method, route.path.replace(/:\w+/g, 'x'), route.body && { siteId: 'wrong' });

function grant(rights, isAdmin) {
  return district.services.database.transact(async (trx) => {
    const group = trx.selectFrom('accessGroups').select('id').where('name', '=', 'No rights');
    const { id } = await group.executeTakeFirstOrThrow();
    await trx
      .updateTable('accessGroups')
      .set((eb) => ({ isAdmin, version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
    await trx.deleteFrom('accessGroupRights').where('accessGroupId', '=', id).execute();
    const rows = rights.map(({ module, right }) => ({
      accessGroupId: id,
      module,
      rightName: right,
    }));
    if (rows.length > 0) await trx.insertInto('accessGroupRights').values(rows).execute();
  });
}

const EVERY_RIGHT = Object.keys(MODULE_LABELS).flatMap((module) =>
  RIGHTS.map((right) => ({ module, right })),
);

test('the server has exactly the routes of the contract', () => {
  expect(ENDPOINTS.map(({ route }) => nameOf(route)).sort()).toEqual(routes.map(nameOf).sort());
});

// Access is settled before a route's own queries, so one engine is enough.
describe.skipIf(IS_POSTGRES).each(staffRoutes.map((route) => [nameOf(route), route]))(
  '%s',
  (_, route) => {
    const { access } = route;

    test('answers 401 without a valid token', async () => {
      for (const client of [district.anonymous, clientOf(district.url, 'made-up')]) {
        const { status, headers, body } = await attempt(client, route);
        expect([status, body.type]).toEqual([401, 'urn:dipper:unauthenticated']);
        expect(headers.get('content-type')).toContain('application/problem+json');
      }
    });

    // Anyone who is signed in may read or end their own session.
    if (access === 'self') return;

    test('answers 403 to someone who lacks only its right', async () => {
      const others = EVERY_RIGHT.filter(
        ({ module, right }) =>
          module !== access.module || ![access.right, access.orRight].includes(right),
      );
      await grant(access === 'staff' ? [] : others, true);
      expect((await attempt(nobody, route)).status).toBe(403);
    });

    if (access === 'staff') return;

    test('lets in someone who has only its right', async () => {
      const own = [access, ...(access.shows ? [{ module: access.shows, right: 'list' }] : [])];
      await grant(own, false);
      expect((await attempt(nobody, route)).status === 403).toBe(Boolean(access.admin));
      await grant(own, true);
      expect([200, 400]).toContain((await attempt(nobody, route)).status);
    });
  },
);

test('the OpenAPI document is valid, and marks just the public operations as open', async () => {
  const document = await district.anonymous.get('/openapi.json');
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => [
      `${method.toUpperCase()} ${path}`,
      security,
    ]),
  );
  const expected = routes.map((route) => [
    `${route.method} /api/v1${route.path.replace(/:(\w+)/g, '{$1}')}`,
    route.access === 'public' ? [] : undefined,
  ]);
  expect(Object.fromEntries(operations)).toEqual(Object.fromEntries(expected));
  await expect(SwaggerParser.validate(document)).resolves.toBeTruthy();
});

import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { shaped } from '../../src/contract/core/fields';
import { signIn } from '../support/client';
import { scratch, serving } from '../support/command';
import { capped, RESIDENT_MEGABYTES } from '../support/fuzz/capped';
import { IS_LONG, report } from '../support/fuzz/rounds';
import { upload } from '../support/records';
import { feature, geoJson, spot, square } from '../support/shapes';
import { newStore, storeFlags } from '../support/stores';
import { PASSWORD } from '../support/template';

const MEGABYTE = 2 ** 20;
const folder = scratch();
const { env, peakMegabytes } = capped(folder.path('peak'));

let store, server, admin;
beforeAll(async () => {
  store = await newStore(inject('template'));
  server = await serving(['serve', ...storeFlags(store.options)], undefined, env);
  admin = await signIn(server.url, 'admin', PASSWORD);
});
afterAll(async () => {
  await server.stop();
  await store.remove();
  const peak = peakMegabytes();
  folder.remove();
  report(`The server that refused these peaked at ${peak} MB`);
  expect(peak).toBeLessThan(RESIDENT_MEGABYTES);
});

/** Only the headers are sent, so an answer shows that the body was not waited for. */
async function announce(method, path, type, bytes) {
  const call = request(`${server.url}/api/v1${path}`, {
    method,
    headers: {
      authorization: `Bearer ${admin.token}`,
      'content-type': `application/${type}`,
      'content-length': bytes,
    },
  });
  call.flushHeaders();
  const [response] = await once(call, 'response');
  const { status, detail } = JSON.parse((await response.toArray()).join(''));
  call.destroy();
  return `${status} ${detail}`;
}

test.each([
  ['POST', '/overlays/uploads?name=a', 'octet-stream', 200 * MEGABYTE, '200 MB'],
  ['PUT', '/logo', 'octet-stream', MEGABYTE, '1 MB'],
  ['POST', '/public/service-requests/a/photos', 'octet-stream', 8 * MEGABYTE, '8 MB'],
  ['POST', '/blocks', 'json', 8 * MEGABYTE, '8 MB'],
  ['POST', '/public/service-requests', 'json', 16 * 1024, '16 kB'],
])('%s %s refuses too large a body unread', async (method, path, type, most, limit) => {
  expect(await announce(method, path, type, most + 1)).toBe(
    `413 This is larger than the limit of ${limit}.`,
  );
});

const times = (length, value) => Array(length).fill(value);
const polygon = (coordinates) => ({ geometry: { type: 'Polygon', coordinates } });

test.each([
  ['/blocks', () => ({ routeIds: times(3e6, 0) }), 'limit of 100,000 items in one list'],
  ['/blocks', () => polygon(times(30, times(1e5, 0))), 'limit of 1,000,000 values'],
  ['/blocks', () => polygon([times(100_001, spot(0, 0))]), 'limit of 100,000 items'],
  ['/blocks', () => new Uint8Array(MEGABYTE), 'application/json'],
  ['/blocks', () => ({ name: 'A', siteTypeId: 7, geometry: square(0, 0, 5001) }), /large|across/],
  ['/blocks', () => ({ name: 'A', siteTypeId: 7, geometry: square(0, 0, 0.005) }), /small|area/],
  ['/sites/directions', () => ({ siteIds: Array.from(Array(201), (_, at) => at + 1) }), /^4.*200/],
  ['/workflows', () => ({ siteIds: Array.from(Array(501), (_, at) => at + 1) }), /^4.*500/],
  ['/exports', () => ({ bufferFeet: 26_401 }), '26,400'],
])('too much for %s is refused: %#', async (path, body, cause) => {
  await expect(admin.post(path, body())).rejects.toThrow(cause);
});

test('a page has at most 2,000 rows', async () => {
  await expect(admin.get('/sites?pageSize=2001')).rejects.toThrow('2000');
});

test.each([
  [
    '/imports/zones',
    'limit of 1,000 zones',
    () =>
      geoJson(...Array.from(Array(1001), (_, at) => feature(square(at, 0, 1), { name: `Z${at}` }))),
  ],
  ['/samples/result-files/preview', '5,000', () => `Sample,Result\n${'1,Negative\n'.repeat(5001)}`],
  ['/imports/sites', 'limit of 2,000,000 rows', () => 'a\n'.repeat(2_000_002)],
])('a file with too much for %s is refused', async (path, cause, content) => {
  const uploadId = await upload(admin, '/overlays', content());
  await expect(admin.post(path, { uploadId, source: 'mosquito' })).rejects.toThrow(cause);
});

test.runIf(IS_LONG)('work that runs out of memory says so, and the server goes on', async () => {
  const uploadId = await upload(admin, '/overlays', `<kml>${'<a/>'.repeat(5e6)}</kml>`);
  await expect(admin.post('/overlays/preview', { uploadId })).rejects.toThrow('more memory');
  await admin.get('/sites');
});

test('the largest version is refused, since the next would not fit', async () => {
  await expect(
    admin.put('/overlays/1/locked', { locked: true, version: 2 ** 31 - 1 }),
  ).rejects.toThrow('400 version');
});

test('a NUL is refused even in a field that takes any text', async () => {
  await expect(admin.get('/public/service-requests/a%00b')).rejects.toThrow('control characters');
});

test('an address with an impossible port is not a setting', () => {
  expect(shaped('url').safeParse('http://127.0.0.1:99999').success).toBe(false);
});

import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { isExposed, serverOrigin } from '../../src/domain/server-address';
import { describeAge } from '../../src/domain/time';
import { serveBundle } from '../../src/main/bundle';
import { Log } from '../../src/main/log';
import { RecordCache } from '../../src/main/storage/record-cache';
import { newKey, Seal } from '../../src/main/storage/seal';
import { loadDriver } from '../../src/server/db/sqlite-driver';
import { scratch } from '../support/command';

function folder() {
  const made = scratch();
  onTestFinished(made.remove);
  return made;
}

test('a path that climbs out of the bundle finds nothing', async () => {
  const { path } = folder();
  mkdirSync(path('bundle/assets'), { recursive: true });
  mkdirSync(path('bundle/assets-private'));
  for (const name of ['outside.txt', 'bundle/assets-private/outside.txt']) path(name, 'Private');
  path('bundle/index.html', 'The page');
  path('bundle/assets/a b.js', 'The script');
  const get = async (address) => {
    const { pathname } = new URL(`app://dipper${address}`);
    const response = await serveBundle(path('bundle'), pathname, async () => ['https://t.example']);
    return { text: await response.text(), ...Object.fromEntries(response.headers) };
  };
  expect(await get('/assets/a%20b.js')).toMatchObject({
    text: 'The script',
    'content-type': expect.stringContaining('text/javascript'),
  });
  expect(await get('/../outside.txt')).toMatchObject({
    text: 'The page',
    'content-security-policy': expect.stringContaining("connect-src 'self' https://t.example;"),
  });
  for (const climb of [
    '..%2f..%2foutside.txt',
    '%2e%2e%2f%2e%2e%2foutside.txt',
    '..%5c..%5coutside.txt',
    '..%2fassets-private/outside.txt',
    encodeURIComponent(path('outside.txt')),
    'a%20b.js%00',
    '%ff',
    '',
  ]) {
    expect((await get(`/assets/${climb}`)).text, climb).toBe('Not found');
  }
});

const copyOf = (body, etag = 'W/"1"') => ({ headers: { etag }, body, asOf: 'then' });

function openCache(mostBytes?) {
  const { path } = folder();
  const cache = new RecordCache(path('db'), new Seal(newKey()), new Log(path('log')), mostBytes);
  onTestFinished(() => cache.close());
  return { cache, path };
}

test('the cache keeps within its bound by dropping what was used least lately', () => {
  const { cache, path } = openCache(1e6);
  const favourite = copyOf(randomBytes(100_000));
  cache.put('favourite', favourite);
  for (let n = 0; n < 50; n++) {
    cache.put(`record ${n}`, copyOf(randomBytes(100_000)));
    expect(cache.get('favourite').body.equals(favourite.body)).toBe(true);
  }
  cache.put('too large', copyOf(randomBytes(2e6)));
  const kept = ['record 0', 'record 49', 'too large'].map((key) => cache.get(key) !== null);
  expect(kept).toEqual([false, true, false]);
  cache.close();
  expect(statSync(path('db')).size).toBeLessThan(1.1e6);
});

test.each([
  ['a body is altered', "update bodies set body = cast(substr(body, 2) || 'x' as blob)"],
  ['records are swapped', 'update bodies set body = (select body from bodies order by rowid desc)'],
])('the cache is thrown away when %s', (_, change) => {
  const { cache, path } = openCache();
  for (const key of ['hives', 'blocks']) cache.put(key, copyOf(Buffer.from(key)));
  cache.close();
  new (loadDriver())(path('db')).exec(change).close();
  expect([cache.get('hives'), cache.get('blocks')]).toEqual([null, null]);
  expect(readFileSync(path('log'), 'utf8')).toContain('thrown away');
  cache.put('hives', copyOf(Buffer.from('again')));
  expect(String(cache.get('hives').body)).toBe('again');
});

test('confirming an old copy does not make a newer one pass for it', () => {
  const { cache } = openCache();
  cache.put('hives', copyOf(Buffer.from('new'), 'W/"2"'));
  cache.confirm('hives', { ...copyOf(Buffer.from('old')), asOf: 'now' });
  expect(cache.get('hives')).toEqual(copyOf(Buffer.from('new'), 'W/"2"'));
});

test('the log keeps two generations of a megabyte', () => {
  const { path } = folder();
  const log = new Log(path('log'));
  for (let n = 0; n < 35; n++) log.write('x'.repeat(100_000));
  for (const name of ['log', 'log.old']) expect(statSync(path(name)).size).toBeLessThan(1.2e6);
});

test.each([
  ['dipper.example', 'https://dipper.example', false],
  [' HTTPS://Dipper.example:443/app?x ', 'https://dipper.example', false],
  ['localhost:8340', 'http://localhost:8340', false],
  ['http://[::1]:8340', 'http://[::1]:8340', false],
  ['http://office.example:8340', 'http://office.example:8340', true],
  ['http://127.0.0.1.example', 'http://127.0.0.1.example', true],
])('%s is the server %s', (typed, origin, exposed) => {
  expect([serverOrigin(typed), isExposed(origin)]).toEqual([origin, exposed]);
});

test.each(['', 'two words', 'ftp://dipper.example', 'https://me:secret@dipper.example'])(
  '“%s” is no address of a server',
  (typed) => expect(serverOrigin(typed)).toBeNull(),
);

test('an age is given in a unit that suits it', () => {
  const ages = ['01T00:01', '01T01:59', '02T23:59', '09T00:00'].map((now) =>
    describeAge('2026-07-01T00:00Z', `2026-07-${now}Z`),
  );
  expect(ages).toEqual(['a moment ago', '119 minutes ago', '47 hours ago', '8 days ago']);
});

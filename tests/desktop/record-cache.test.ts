import { randomBytes } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Log } from '../../src/main/log';
import { RecordCache } from '../../src/main/storage/record-cache';
import { newKey, Seal } from '../../src/main/storage/seal';
import { loadDriver } from '../../src/server/db/sqlite-driver';
import { folder } from './rig/folder';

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

import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serveBundle } from '../../src/main/bundle';
import { folder } from './rig/folder';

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

import { expect, test } from 'vitest';
import { isExposed, serverOrigin } from '../../src/domain/server-address';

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

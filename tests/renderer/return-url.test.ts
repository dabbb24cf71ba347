import { expect, test } from 'vitest';
import { safeReturnUrl } from '../../src/renderer/ui/paths';

test.each([
  ['/app/site/viewsite?skid=2', '/app/site/viewsite?skid=2'],
  ['https://elsewhere.test/app/x', '/app'],
  ['//elsewhere.test/app/x', '/app'],
  ['/\\elsewhere.test/app/x', '/app'],
  ['/app/../signout', '/app'],
  ['/application', '/app'],
  [null, '/app'],
])('a return to %s goes to %s', (given, expected) => {
  expect(safeReturnUrl(given)).toBe(expected);
});

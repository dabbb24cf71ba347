import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Log } from '../../src/main/log';
import { folder } from './rig/folder';

test('the log keeps two generations of a megabyte', () => {
  const { path } = folder();
  const log = new Log(path('log'));
  for (let n = 0; n < 35; n++) log.write('x'.repeat(100_000));
  for (const name of ['log', 'log.old']) expect(statSync(path(name)).size).toBeLessThan(1.2e6);
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openConsole } from '../../src/cli/open-console';
import { scratch } from '../support/command';

const APP = 'http://127.0.0.1:8340';

/** A package whose Electron is a shell script, since the real runtime is a separate download. */
function standIn(script) {
  const { folder, path, remove } = scratch();
  onTestFinished(remove);
  mkdirSync(path('node_modules/electron/dist'), { recursive: true });
  path('node_modules/electron/install.js', 'process.exit(1)');
  if (script) {
    path('node_modules/electron/path.txt', 'electron');
    writeFileSync(path('node_modules/electron/dist/electron'), `#!/bin/sh\n${script}`, {
      mode: 0o755,
    });
  }
  const options = {
    root: folder,
    profile: '/district/console',
    offline: false,
    env: { DISPLAY: ':0' },
    signal: new AbortController().signal,
    say: () => undefined,
  };
  return { path, open: () => openConsole(APP, options) };
}

test.skipIf(process.platform === 'win32')(
  'the runtime is started on the package, with the address and a profile',
  async () => {
    const { open, path } = standIn('echo "$DIPPER_URL $DIPPER_PROFILE" > "$1/seen"');
    expect(await open()).toBeNull();
    expect(readFileSync(path('seen'), 'utf8')).toBe(`${APP} /district/console\n`);
    expect(await standIn('exit 1').open()).toBe('Electron could not start');
  },
);

test('a runtime that cannot be fetched is reported', async () => {
  expect(await standIn(null).open()).toBe('the Electron runtime is not available');
});

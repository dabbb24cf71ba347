// Opens the console on the sources. A change to main restarts it; after a change to a screen,
// reload the window.
import { createServer } from 'electron-vite';
import { build } from 'vite';

// Editors built on Electron leave this set in their terminals.
delete process.env.ELECTRON_RUN_AS_NODE;
process.env.DIPPER_PROFILE ??= 'dipper-data/dev/console';
process.env.DIPPER_DISTRICTS ??= 'dipper-data/dev';

const watched = { build: { watch: {} }, logLevel: 'warn' };
await build({
  ...watched,
  configFile: 'vite.config.ts',
  build: { watch: {}, emptyOutDir: false },
});
await createServer({ ...watched, ignoreConfigWarning: true }, {});

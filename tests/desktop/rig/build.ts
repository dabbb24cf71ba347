import { execFileSync } from 'node:child_process';

/** These tests run the built main process and the built preload. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js', 'main', '--if-stale'], { stdio: 'inherit' });
}

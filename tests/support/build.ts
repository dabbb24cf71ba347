import { execFileSync } from 'node:child_process';

/** Tests run the real command and the real worker, so those must be built from today's source. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js', 'node', '--if-stale'], { stdio: 'inherit' });
}

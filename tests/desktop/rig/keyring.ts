import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PROGRAMS = ['dbus-daemon', 'gnome-keyring-daemon', 'secret-tool'];

/** Elsewhere keytar would use the keychain of whoever runs the tests. */
export const whyNoKeyring =
  process.platform !== 'linux' || PROGRAMS.some((name) => spawnSync(name, ['--version']).error)
    ? `needs Linux with ${PROGRAMS.join(', ')}`
    : null;

// No service folders, so that the bus cannot start a keyring other than this one.
const busConfig = (address: string) => `<busconfig>
  <type>session</type><listen>${address}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

/** A real, unlocked GNOME keyring on a bus and in a home of its own. */
export async function openKeyring() {
  const home = mkdtempSync(join(tmpdir(), 'dipper-keyring-'));
  const address = `unix:path=${join(home, 'bus')}`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: address,
  };
  const config = join(home, 'bus.conf');
  writeFileSync(config, busConfig(address));
  const bus = spawn('dbus-daemon', ['--nofork', '--print-address', '--config-file', config], {
    env,
  });
  await once(bus.stdout, 'data');
  const args = ['--foreground', '--unlock', '--components=secrets'];
  const daemon = spawn('gnome-keyring-daemon', args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
  daemon.stdin.end('test');
  const tool = (...words: string[]) =>
    spawnSync('secret-tool', words, { env, input: 'yes', encoding: 'utf8' });
  for (let tries = 0; tool('store', '--label=ready', 'is', 'ready').status !== 0; tries++) {
    if (tries === 100) throw new Error('The keyring did not start.');
    await sleep(50);
  }
  return {
    address,
    /** Dipper's secrets by kind, such as token or key, read with libsecret's own tool. */
    secrets(): [kind: string, secret: string][] {
      const { stdout } = tool('search', '--all', 'service', 'Dipper');
      const found = stdout.matchAll(/^label = Dipper\/(\w+).*\nsecret = (.*)$/gm);
      return [...found].map(([, kind = '', secret = '']) => [kind, secret]);
    },
    async close() {
      for (const child of [daemon, bus]) if (child.kill()) await once(child, 'exit');
      rmSync(home, { recursive: true, force: true });
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PASSWORD } from '../src/demo/staff';
import type { DemoSize } from '../src/server/services/services';

const MOST_BUILD_SECONDS = 300;

export const COMMAND = 'dist/node/dipper.js';

/** The built `dipper serve`, once it is ready. */
export async function serve(flags: string[]) {
  const server = spawn(process.execPath, [COMMAND, 'serve', ...flags, '--port', '0'], {
    env: { ...process.env, DIPPER_OFFLINE: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  const exited = once(server, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text: Buffer) => {
      const [, address] = /running at (\S+)/.exec(String(text)) ?? [];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error('The server stopped before it was ready.')));
  });
  return {
    url,
    pid: server.pid,
    async stop() {
      server.kill();
      await exited;
    },
  };
}

/**
 * The built server on a throwaway demo, signed in as a super admin. DIPPER_LARGE_DEMO names a data
 * folder that already holds the large one, to be copied instead of built.
 */
export async function serveDemo(size: DemoSize) {
  const folder = mkdtempSync(join(tmpdir(), 'dipper-bench-'));
  const built = size === 'large' ? process.env.DIPPER_LARGE_DEMO : undefined;
  if (built) cpSync(built, folder, { recursive: true });
  const start = performance.now();
  const server = await serve(['--demo', size, '--data', folder]);
  const { url } = server;
  const seconds = (performance.now() - start) / 1000;
  if (size === 'large' && !built) {
    console.log(
      `The large demo was built in ${seconds.toFixed(0)} s (target ${MOST_BUILD_SECONDS} s)`,
    );
    if (seconds > MOST_BUILD_SECONDS) process.exitCode = 1;
  }
  const account = { username: 'admin', password: PASSWORD };
  const signedIn = await fetch(`${url}/api/v1/sessions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(account),
  });
  const { token } = (await signedIn.json()) as { token: string };
  async function call(path: string, method = 'GET', body?: object): Promise<Response> {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
  return {
    url,
    folder,
    account,
    call,
    read: async <T>(path: string) => (await (await call(path)).json()) as T,
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type DemoServer = Awaited<ReturnType<typeof serveDemo>>;

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const COMMAND = resolve('dist/node/dipper.js');
const env = { ...process.env, DIPPER_OFFLINE: '1', DISPLAY: '', WAYLAND_DISPLAY: '' };

export function dipper(args, input = '', moreEnv = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    input,
    timeout: 300_000,
    env: { ...env, ...moreEnv },
  });
}

/** Runs a command that serves, until it has printed what is waited for. */
export async function serving(args, until = /running at \S+\n/, moreEnv = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args, '--port', '0'], {
    env: { ...env, ...moreEnv },
  });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((done, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => until.test((output += text)) && done(undefined));
    }
    exited.then(() => fail(new Error(output)));
  });
  return {
    url: /running at (\S+)/.exec(output)[1],
    output: () => output,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    async stop() {
      child.kill('SIGTERM');
      return (await exited)[0];
    },
  };
}

/** A temporary folder. `path(name, content)` also writes the file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'dipper-'));
  return {
    folder,
    path(name, content?) {
      if (content !== undefined) writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

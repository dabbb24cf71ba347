import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../server/services/package-files';

interface ConsoleOptions {
  /** One for each data folder, since districts that take turns at one address must not mix. */
  profile: string;
  offline: boolean;
  /** Ends the download or the window when the server stops. */
  signal: AbortSignal;
  say: (line: string) => void;
  root?: string;
  env?: NodeJS.ProcessEnv;
}

/** How long a download may go on before the user is told that they need not wait for it. */
const PATIENCE_MILLISECONDS = 3000;

/** Found by hand, because importing `electron` would start a download with no time limit. */
export function runtimeIn(electron: string): string | null {
  const pointer = join(electron, 'path.txt');
  const path = existsSync(pointer) && join(electron, 'dist', readFileSync(pointer, 'utf8').trim());
  return path && existsSync(path) ? path : null;
}

function succeeds(command: string, args: string[], env: NodeJS.ProcessEnv, signal: AbortSignal) {
  return new Promise<boolean>((resolve) => {
    spawn(command, args, { env, signal, stdio: 'ignore' })
      .on('error', () => resolve(false))
      .on('exit', (code) => resolve(code === 0));
  });
}

/** Shows the app in a window until that is closed, and then gives null. Otherwise, says why not. */
export async function openConsole(url: string, options: ConsoleOptions): Promise<string | null> {
  const { profile, offline, signal, say, root = PACKAGE_ROOT, env = process.env } = options;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    return 'there is no display';
  const electron = join(root, 'node_modules/electron');
  const installer = join(electron, 'install.js');
  if (!runtimeIn(electron) && !offline && existsSync(installer)) {
    const line = `The Electron runtime is still downloading: meanwhile, open ${url} in a browser.`;
    const notice = setTimeout(() => say(line), PATIENCE_MILLISECONDS);
    await succeeds(process.execPath, [installer], env, signal);
    clearTimeout(notice);
  }
  const runtime = runtimeIn(electron);
  if (!runtime) return 'the Electron runtime is not available';
  // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
  const windowEnv = {
    ...env,
    ELECTRON_RUN_AS_NODE: undefined,
    DIPPER_URL: url,
    DIPPER_PROFILE: profile,
  };
  return (await succeeds(runtime, [root], windowEnv, signal)) ? null : 'Electron could not start';
}

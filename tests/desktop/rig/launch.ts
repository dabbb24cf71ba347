import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const HOOKS = pathToFileURL(resolve('tests/desktop/rig/hooks.js')).href;
const OWN_FRAME = { url: 'app://dipper/app', parent: null };

interface Options {
  /** The user's home, which holds the profile. Launching in it again is a restart. */
  home: string;
  /** The address of a keyring's bus. Without one, there is no keychain. */
  keyring?: string;
  /** The package whose main bundle is run. */
  root?: string;
  env?: Record<string, string>;
}

interface Opened {
  url: string;
  origin: string;
  webPreferences: { preload: string };
}

/** Runs the built main process against the stand-in for Electron, until its window has opened. */
export async function launch({ home, keyring, root = '.', env }: Options) {
  mkdirSync(join(home, 'Documents'), { recursive: true });
  const child = fork(resolve(root, 'dist/main/index.js'), {
    execArgv: ['--import', HOOKS],
    serialization: 'advanced',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DBUS_SESSION_BUS_ADDRESS: keyring ?? `unix:path=${join(home, 'no-bus')}`,
      DIPPER_OFFLINE: '1',
      ...env,
    },
  });
  const reports = new EventEmitter();
  const history: { type: string; detail: unknown }[] = [];
  child.on('message', (report: (typeof history)[number]) => {
    history.push(report);
    reports.emit(report.type, report.detail);
  });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  const next = <T>(type: string) =>
    Promise.race([
      once(reports, type).then(([detail]) => detail as T),
      exited.then((code) => Promise.reject(new Error(`The console ended with code ${code}.`))),
    ]);
  let acts = 0;
  function act<T>(name: string, ...args: unknown[]): Promise<T> {
    const id = `act ${acts++}`;
    child.send({ id, act: name, args }, () => undefined);
    return next<T>(id);
  }
  const window = await next<Opened>('opened');
  return {
    window,
    /** Where app://dipper is served over HTTP. */
    url: window.origin,
    profile: join(home, 'profile'),
    reports,
    act,
    /** Everything of one type that the stand-in has reported. */
    seen: (type: string) => history.filter((one) => one.type === type).map((one) => one.detail),
    /** Calls the bridge as the console's own page. */
    async call(name: string, input?: unknown): Promise<unknown> {
      type Outcome = { value?: unknown; problem?: { detail: string } };
      const { value, problem } = await act<Outcome>('invoke', `dipper:${name}`, OWN_FRAME, input);
      if (problem) throw Object.assign(new Error(problem.detail), problem);
      return value;
    },
    /** Closes the window, and gives the exit code. */
    quit() {
      act('closeWindow').catch(() => undefined);
      return exited;
    },
  };
}

export type Launched = Awaited<ReturnType<typeof launch>>;

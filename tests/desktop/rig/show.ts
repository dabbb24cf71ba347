import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import type { Launched } from './launch';

/** Runs the built preload with what a sandboxed one is given: `require`, for `electron` alone. */
const sandboxed = (preload: string) => `{
  const listeners = new Set();
  const { invokeInMain } = window;
  window.hearFromMain = ({ event }) => listeners.forEach((listener) => listener({}, event));
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze(api)) },
    ipcRenderer: {
      invoke: (channel, input) => invokeInMain(channel, structuredClone(input)),
      on: (_, listener) => listeners.add(listener),
      removeListener: (_, listener) => listeners.delete(listener),
    },
  };
  const require = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
    return electron;
  };
  ((require) => {
    ${preload}
  })(require);
}`;

/** Shows a launched console's window in Chromium. Only the transport of messages is stood in for. */
export async function show(app: Launched, context: BrowserContext, page?: Page): Promise<Page> {
  const shown = page ?? (await context.newPage());
  await shown.exposeBinding('invokeInMain', ({ frame }, channel: string, input: unknown) => {
    const url = frame.url().replace(app.url, 'app://dipper');
    return app.act('invoke', channel, { url, parent: frame.parentFrame() && {} }, input);
  });
  await shown.addInitScript(sandboxed(readFileSync(app.window.webPreferences.preload, 'utf8')));
  app.reports.on('sent', (message) => {
    // As in Electron, a page that is loading or has closed misses the message.
    shown.evaluate(`hearFromMain(${JSON.stringify(message)})`).catch(() => undefined);
  });
  await shown.goto(app.window.url.replace('app://dipper', app.url), { waitUntil: 'commit' });
  return shown;
}

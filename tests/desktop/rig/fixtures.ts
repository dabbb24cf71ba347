import { expect } from 'vitest';
import { clientOf } from '../../support/client';
import { scratch } from '../../support/command';
import { test as base } from '../../support/district';
import { PASSWORD } from '../../support/template';
import { openKeyring, whyNoKeyring } from './keyring';
import { launch } from './launch';
import { openLine } from './line';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

export const eventsOf = (app, type) =>
  app.seen('sent').flatMap(({ event }) => (event.type === type ? [event] : []));

export const outageOf = async (app) => (await app.call('status')).outage;

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from this pattern */
export const test = base.extend({
  async home({}, provide) {
    const home = scratch();
    await provide(home);
    home.remove();
  },
  async keyring({ skip }, provide) {
    skip(whyNoKeyring !== null, whyNoKeyring);
    const keyring = await openKeyring();
    await provide(keyring);
    await keyring.close();
  },
  async line({ district }, provide) {
    const line = await openLine(district.url);
    await provide(line);
    line.close();
  },
  /** Starts the console, having quit the one before. Its `api` is the page's view of the API. */
  async start({ home, keyring }, provide) {
    let app;
    await provide(async (options = {}) => {
      await app?.quit();
      app = await launch({ home: home.folder, keyring: keyring.address, ...options });
      const api = clientOf(app.url);
      const signIn = (username) => api.post('/sessions', { username, password: PASSWORD });
      return { ...app, api, signIn };
    });
    await app?.quit();
  },
  /** Starts a console that is connected to the district and signed in. */
  async startAs({ start, line }, provide) {
    await provide(async (username, options) => {
      const app = await start(options);
      await app.call('connect', { kind: 'server', address: line.url });
      await app.signIn(username);
      return app;
    });
  },
});

import { inject, test as base } from 'vitest';
import { demoDistrict } from '../../src/demo/demo-district';
import { addMinutes } from '../../src/domain/time';
import { startServer } from '../../src/server/start';
import { clientOf, signIn } from './client';
import { newStore } from './stores';
import { PASSWORD } from './template';

/** A real server on its own copy of a store, with a clock that only the test moves. */
export async function openDistrict({ empty = false, ...options } = {}) {
  const store = await newStore(empty ? undefined : inject('template'));
  let now = '2026-07-01T14:00:00.000Z';
  const start = (more = {}) =>
    startServer({
      ...store.options,
      host: '127.0.0.1',
      port: 0,
      offline: true,
      demo: demoDistrict,
      now: () => now,
      ...options,
      ...more,
    });
  const server = await start();
  return {
    url: server.url,
    services: server.services,
    store: store.options,
    anonymous: clientOf(server.url),
    as: (username) => signIn(server.url, username, PASSWORD),
    wait: (minutes) => void (now = addMinutes(now, minutes)),
    startAnother: start,
    async close() {
      await server.close();
      await store.remove();
    },
  };
}

/** In minutes, for `wait`. */
export const DAY = 24 * 60;

const opened =
  (options) =>
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  async ({}, provide) => {
    const district = await openDistrict(options);
    await provide(district);
    await district.close();
  };

const user =
  (name) =>
  async ({ district }, provide) =>
    provide(await district.as(name));

export const test = base.extend({
  district: opened({}),
  emptyServer: opened({ empty: true }),
  admin: user('admin'),
  planner: user('planner'),
  supervisor: user('supervisor'),
});

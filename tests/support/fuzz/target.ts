import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import { SETTINGS } from '../../../src/contract/settings';
import { PASSWORD as DEMO_PASSWORD } from '../../../src/demo/staff';
import { openDatabase } from '../../../src/server/db/open';
import { signIn } from '../client';
import { serving } from '../command';
import { configure } from '../records';
import { openMailServer } from '../smtp';
import { openStandIn, PNG } from '../stand-in';
import { newStore, storeFlags } from '../stores';
import { PASSWORD } from '../template';
import { TODAY } from './values';

const START = `${TODAY}T14:00:00Z`;
const NO_ADDRESSES = { result: { addressMatches: [] }, features: [] };

/** No generated value is ever given to a field that says where to call. */
const NAMES_A_HOST = /_(URL|HOST|PORT)$|^(link|hintLink)$/;
export const withoutHosts = (key, value) => (NAMES_A_HOST.test(key) ? undefined : value);

/** The real command in a process of its own, so that a crash or an endless loop is seen as one. */
export async function openTarget(wantsDemo) {
  const store = await newStore(wantsDemo ? undefined : inject('template'));
  const flags = storeFlags(store.options);
  const started = Date.now();
  const server = await serving(['serve', ...flags, ...(wantsDemo ? ['--demo'] : [])], undefined, {
    NODE_OPTIONS: `--import ${pathToFileURL('tests/support/fuzz/clock.js')}`,
    DIPPER_FUZZ_NOW: START,
  });
  const database = await openDatabase(store.options);
  const mail = await openMailServer();
  const standIn = await openStandIn(({ pathname }) =>
    /tiles/.test(pathname) ? PNG : NO_ADDRESSES,
  );
  const password = wantsDemo ? DEMO_PASSWORD : PASSWORD;
  const admin = await signIn(server.url, 'admin', password);
  const urls = SETTINGS.map(([name]) => name).filter((name) => /_URL$/.test(name));
  const settings = {
    '/settings': {
      ...mail.settings,
      PUBLIC_URL: server.url,
      EXCEL_MAX_LIMIT: 20,
      PDF_MAX_LIMIT: 5,
    },
    '/global-settings': {
      ...Object.fromEntries(
        urls.filter((name) => name !== 'PUBLIC_URL').map((name) => [name, standIn.url]),
      ),
      MAP_ACCESS_TOKEN: 'pk.stand-in',
    },
  };
  for (const [path, values] of Object.entries(settings)) await configure(admin, values, path);
  return {
    server,
    database,
    admin,
    colleague: await signIn(server.url, 'dispatcher', password),
    mail,
    now: () => Date.parse(START) + Date.now() - started,
    password,
    async close() {
      await database.close();
      await server.kill();
      await mail.close();
      standIn.close();
      await store.remove();
    },
  };
}

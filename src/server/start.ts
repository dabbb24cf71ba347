import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { InputError, messageOf } from '../domain/input-error';
import { type AppOptions, buildApp } from './app';
import { openDatabase } from './db/open';
import type { StoreOptions } from './db/store';
import { backUpIfDue } from './features/backups/operations';
import { runMailer } from './features/mail/mailer';
import { readDistrict } from './features/settings/queries';
import { keepHouse } from './flows/housekeeping';
import { fillDemo } from './flows/setup';
import { ProgressBoard } from './services/progress';
import type { DemoDistrict, DemoSize, Services } from './services/services';
import { Workers } from './services/workers';

export interface ServerOptions extends StoreOptions, AppOptions {
  host: string;
  port: number;
  offline: boolean;
  demo: DemoDistrict;
  /** Fill an empty store with the demo, and refuse one that holds a real district. */
  wantsDemo?: boolean;
  demoSize?: DemoSize;
  now?: () => string;
}

export interface RunningServer {
  url: string;
  services: Services;
  /** Whether it is waiting to be set up. */
  isEmpty: boolean;
  close: () => Promise<void>;
}

const HOUSEKEEPING_MILLISECONDS = 15 * 60_000;
const FIRST_BACKUP_MILLISECONDS = 2 * 60_000;
/** How long calls under way may take to finish once the server is told to stop. */
const GRACE_MILLISECONDS = 3000;

async function listen(app: FastifyInstance, { host, port, tls }: ServerOptions): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = taken ? 'it is in use, so choose another with --port' : messageOf(error);
    throw new InputError(`Cannot listen on ${host} port ${port}: ${cause}.`);
  }
  const name = ['0.0.0.0', '::'].includes(host)
    ? '127.0.0.1'
    : host.includes(':')
      ? `[${host}]`
      : host;
  return `${tls ? 'https' : 'http'}://${name}:${(app.server.address() as AddressInfo).port}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const database = await openDatabase(options);
  const services: Services = {
    database,
    store: options,
    workers: new Workers(),
    now: options.now ?? (() => new Date().toISOString()),
    setupCode: randomBytes(6)
      .toString('hex')
      .toUpperCase()
      .replace(/.{4}(?=.)/g, '$&-'),
    offline: options.offline,
    demo: options.demo,
    progress: new ProgressBoard(database),
    closing: closing.signal,
  };
  const app = await buildApp(services, options);
  const logAs = (what: string) => (error: unknown) => app.log.error({ err: error }, what);
  let backingUp = Promise.resolve();
  const backUp = () => {
    backingUp = backingUp.then(() => backUpIfDue(services)).catch(logAs('A backup failed'));
  };
  // A desktop console may never be open for as long as housekeeping waits.
  const firstBackup = setTimeout(backUp, FIRST_BACKUP_MILLISECONDS);
  const timer = setInterval(() => {
    keepHouse(services).catch(logAs('Housekeeping failed'));
    backUp();
  }, HOUSEKEEPING_MILLISECONDS);
  let mailing: Promise<void> | undefined;
  const close = async () => {
    clearTimeout(firstBackup);
    clearInterval(timer);
    closing.abort();
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS);
    await app.close();
    clearTimeout(deadline);
    await mailing;
    await backingUp;
    await services.workers.close();
    await services.database.close();
  };
  try {
    const district = await readDistrict(services.database.read);
    if (options.wantsDemo && district && !district.isDemo) {
      throw new InputError(
        'This data holds a real district, so give the demo an empty --data folder.',
      );
    }
    if (options.wantsDemo && !district) await fillDemo(services, options.demoSize);
    await keepHouse(services);
    mailing = runMailer(services, logAs('Sending mail failed'));
    return {
      url: await listen(app, options),
      services,
      isEmpty: !district && !options.wantsDemo,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

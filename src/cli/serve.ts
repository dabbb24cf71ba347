import { accessSync, constants, mkdirSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { type Command, Option } from 'commander';
import { causeOf, InputError, messageOf } from '../domain/input-error';
import type { StoreOptions } from '../server/db/store';
import { isOffline } from '../server/services/outside';
import type { DemoSize } from '../server/services/services';
import type { RunningServer } from '../server/start';
import { readSource } from './files';
import { numberBetween, say, warn, withStoreOptions } from './options';

export interface ServeOptions extends StoreOptions {
  host: string;
  port: number;
  demo?: DemoSize | true;
  tlsCert?: string;
  tlsKey?: string;
  logCalls?: boolean;
}

export function withServeOptions(command: Command): Command {
  return withStoreOptions(command)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option(
      '--port <number>',
      'the port to listen on; 0 takes any free one',
      numberBetween(0, 65_535),
      8340,
    )
    .option('--tls-cert <file>', 'serve HTTPS with this PEM certificate chain')
    .option('--tls-key <file>', "the certificate's private key")
    .option('--backup-dir <dir>', 'where backups go; default: backups in the data folder')
    .option('--log-calls', 'log every call, and not only failures')
    .addOption(
      new Option('--demo [size]', 'fill an empty data folder with a fictional district').choices([
        'small',
        'large',
      ]),
    );
}

function readTls({ tlsCert, tlsKey }: ServeOptions) {
  if (!tlsCert && !tlsKey) return undefined;
  if (!tlsCert || !tlsKey) throw new InputError('HTTPS needs both --tls-cert and --tls-key.');
  const read = (path: string) => Buffer.from(readSource(path).bytes);
  const tls = { cert: read(tlsCert), key: read(tlsKey) };
  try {
    createSecureContext(tls);
  } catch (error) {
    throw new InputError(
      `${tlsCert} and ${tlsKey} are not a PEM certificate and its key: ${messageOf(error)}.`,
    );
  }
  return tls;
}

/** Only a warning: a district must be able to work while its backup disk is away. */
function checkBackupFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    warn(`Backups will fail, because ${folder} cannot be written: ${causeOf(error)}.`);
  }
}

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  // Loaded here so that the other commands, and --help, start at once.
  const { startServer } = await import('../server/start');
  const { demoDistrict } = await import('../demo/demo-district');
  if (options.backupDir) checkBackupFolder(options.backupDir);
  if (options.demo === 'large')
    say('Building the large demo takes a minute or two, if the folder is empty.');
  const server = await startServer({
    ...options,
    tls: readTls(options),
    offline: isOffline(),
    demo: demoDistrict,
    wantsDemo: options.demo !== undefined,
    demoSize: options.demo === 'large' ? 'large' : 'small',
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
  say(`Dipper is running at ${server.url}`);
  if (server.isEmpty)
    say(`To set it up from another computer, use the code ${server.services.setupCode}`);
  return { ...server, close };
}

export function addServe(program: Command): void {
  withServeOptions(
    program.command('serve').description('serve a district to consoles and browsers'),
  ).action(async (options: ServeOptions) => void (await serve(options)));
}

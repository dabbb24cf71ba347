import { type Command, Option } from 'commander';
import type { StoreOptions } from '../server/db/open';
import { isOffline } from '../server/services/outside';
import type { DemoSize } from '../server/services/services';
import type { RunningServer } from '../server/start';
import { numberBetween, say, withStoreOptions } from './options';

export interface ServeOptions extends StoreOptions {
  host: string;
  port: number;
  demo?: DemoSize | true;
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
    .addOption(
      new Option('--demo [size]', 'fill an empty data folder with a fictional district').choices([
        'small',
        'large',
      ]),
    );
}

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  // Loaded here so that the other commands, and --help, start at once.
  const { startServer } = await import('../server/start');
  const { demoDistrict } = await import('../demo/demo-district');
  if (options.demo === 'large')
    say('Building the large demo takes a minute or two, if the folder is empty.');
  const server = await startServer({
    ...options,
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

import { resolve } from 'node:path';
import type { Command } from 'commander';
import { isOffline } from '../server/services/outside';
import { openConsole } from './open-console';
import { say } from './options';
import { serve, type ServeOptions, withServeOptions } from './serve';

export function addStart(program: Command): void {
  const command = program
    .command('start')
    .description('serve a district and open the desktop console on it, where that is possible');
  withServeOptions(command).action(async (options: ServeOptions) => {
    const server = await serve(options);
    const obstacle = await openConsole(server.url, {
      profile: resolve(options.data, 'console'),
      offline: isOffline(),
      signal: server.services.closing,
      say,
    });
    if (obstacle === null) await server.close();
    else if (!server.services.closing.aborted)
      say(`No desktop console (${obstacle}): open ${server.url} in a browser.`);
  });
}

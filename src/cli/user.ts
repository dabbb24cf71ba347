import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { type Command, Option } from 'commander';
import type { AddUserOptions } from './add-user';
import { say, withStoreOptions } from './options';

/** The first line of standard input, unechoed. Arguments would show in the list of processes. */
async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const silent = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: silent, terminal });
  if (terminal) process.stderr.write('Password: ');
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write('\n');
  return first.done ? '' : first.value;
}

export function addUser(program: Command): void {
  const command = program
    .command('user')
    .description('manage users')
    .command('add')
    .description('add a user, with the password on standard input')
    .argument('<username>')
    .option('--super-admin', 'give the user every right')
    .addOption(
      new Option('--group <name>', 'or put them in an access group, such as Planner').conflicts(
        'superAdmin',
      ),
    )
    .option('--first-name <name>', 'default: the username')
    .option('--last-name <name>')
    .option('--email <address>', 'where password links are sent');
  withStoreOptions(command).action(async (username: string, options: AddUserOptions) => {
    const { addUserToDistrict } = await import('./add-user');
    const user = await addUserToDistrict(username, readPassword, options);
    say(`Added ${user.username} as ${user.accessGroup}.`);
  });
}

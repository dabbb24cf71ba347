import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../domain/input-error';
import { movedNoteOf, sqlitePathOf, type StoreOptions } from '../server/db/store';

export function numberBetween(least: number, most: number) {
  return (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

export const collect = (path: string, earlier: string[] = []) => [...earlier, path];

function checkNotMoved(store: StoreOptions): void {
  if (!store.databaseUrl && existsSync(movedNoteOf(store)))
    throw new InputError(
      `This district has moved to PostgreSQL, so give --database-url, or delete ${movedNoteOf(store)} to go back.`,
    );
}

export function withStoreOptions(command: Command): Command {
  return command
    .hook('preAction', () => checkNotMoved(command.opts<StoreOptions>()))
    .addOption(
      new Option('--data <dir>', "the district's data folder")
        .env('DIPPER_DATA')
        .default('dipper-data'),
    )
    .addOption(
      new Option('--database-url <url>', 'use PostgreSQL with PostGIS in place of SQLite').env(
        'DIPPER_DATABASE_URL',
      ),
    );
}

export function checkHoldsDistrict(store: StoreOptions): void {
  if (!existsSync(sqlitePathOf(store)))
    throw new InputError(`There is no district in ${store.data}. Name its folder with --data.`);
}

export const warn = (message: string) => void process.stderr.write(`Warning: ${message}\n`);
export const say = (message: string) => void process.stdout.write(`${message}\n`);

import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../domain/input-error';
import { count } from '../domain/text';
import { movedNoteOf, sqlitePathOf, type StoreOptions } from '../server/db/store';
import { checkHoldsDistrict, say, withStoreOptions } from './options';

const NOTE = 'This district is in PostgreSQL now. Delete this file to use the old SQLite one.\n';

async function move({ data, databaseUrl }: StoreOptions): Promise<void> {
  if (!databaseUrl) throw new InputError('Give the PostgreSQL database with --database-url.');
  checkHoldsDistrict({ data });
  const { checkNotInUse } = await import('../server/db/restore');
  const { openDatabase } = await import('../server/db/open');
  const { moveDistrict } = await import('../server/db/move');
  // Whatever a running server saved during the move would be left behind.
  checkNotInUse(sqlitePathOf({ data }));
  const to = await openDatabase({ data, databaseUrl });
  try {
    const from = await openDatabase({ data });
    const rows = await moveDistrict(from, to).finally(from.close);
    writeFileSync(movedNoteOf({ data }), NOTE);
    say(`Moved ${count(rows, 'row')}. Serve with --database-url from now on.`);
    say(`${sqlitePathOf({ data })} still holds the district as it was before the move.`);
  } finally {
    await to.close();
  }
}

export function addMove(program: Command): void {
  withStoreOptions(program.command('move'))
    .description("copy the data folder's SQLite district into an empty PostgreSQL database")
    .action(move);
}

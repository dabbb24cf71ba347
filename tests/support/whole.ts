import { openDatabase } from '../../src/server/db/open';
import { batchesOf, listTables } from '../../src/server/db/whole-tables';

const plain = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value);

/** Every row of every table, stored files included, in an order that both engines agree on. */
export const everyRowOf = (database, only?) =>
  database.snapshot(async (db) => {
    const tables = {};
    for (const table of only ?? (await listTables(db))) {
      const rows = [];
      for await (const batch of batchesOf(db, table))
        for (const row of batch)
          rows.push(JSON.stringify(table.columns.map((key) => plain(row[key]))));
      tables[table.name] = rows.sort();
    }
    return tables;
  });

export async function everyRowIn(store, only?) {
  const database = await openDatabase(store);
  return everyRowOf(database, only).finally(database.close);
}

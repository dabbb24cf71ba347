import { type RawBuilder, sql } from 'kysely';
import { MASTER_LISTS } from '../../../contract/masters/lists';
import { SETTINGS } from '../../../contract/settings';
import { fromMillionths } from '../../../domain/stock/quantity';
import { toWords } from '../../../domain/text';
import type { WholeRow, WholeTable } from '../../db/whole-tables';

/** What the export holds: every table and column, less these, so a new feature is never missed. */

const MACHINERY = [
  ...['addresses', 'basemap_features', 'change_counter', 'changes', 'counters', 'file_chunks'],
  ...[
    'backups',
    'second_factors',
    'idempotency_keys',
    'migrations',
    'password_links',
    'sessions',
    'site_counts',
  ],
];
const SECRET_COLUMN = /password|secret|token/;
const DERIVED_COLUMN = /^((search|sort|username|apn|code|name|street|intake)_key|basis)$/;
const BOX = ['west', 'south', 'east', 'north'];

export function exportedTables(all: WholeTable[]): WholeTable[] {
  const isKept = (column: string) =>
    !SECRET_COLUMN.test(column) && !DERIVED_COLUMN.test(column) && !BOX.includes(column);
  return all
    .filter(({ name }) => !MACHINERY.includes(name))
    .map(({ name, columns }) => ({ name, columns: columns.filter(isKept) }));
}

const PASSWORD_SETTINGS = SETTINGS.flatMap(([name, { input }]) =>
  input === 'password' ? name : [],
);

const CONDITIONS: Record<string, RawBuilder<boolean>> = {
  settings: sql`name not in (${sql.join(PASSWORD_SETTINGS.map((name) => sql.lit(name)))})`,
  parcels: sql`roll_id in (select id from parcel_rolls where state = 'current')`,
  uploads: sql`kept`,
};

/** An import that is still being written is not yet the district's. */
export function rowsOf({ name, columns }: WholeTable): RawBuilder<boolean> {
  const isPublished = sql<boolean>`coalesce(import_batch_id, 0) not in
    (select id from import_batches where published_at is null)`;
  return CONDITIONS[name] ?? (columns.includes('import_batch_id') ? isPublished : sql`true`);
}

const stored = (key: string) => toWords(key).replaceAll(' ', '_');

const IN_MILLIONTHS = new Set([
  ...['stock_movements.quantity', 'stock_balances.quantity', 'treatment_products.quantity'],
  ...['stock_lots.received_quantity', 'stock_lots.held_quantity', 'invoice_lines.quantity'],
  ...['reconciliation_lines.book', 'reconciliation_lines.counted'],
  ...Object.entries(MASTER_LISTS).flatMap(([table, { fields }]) =>
    Object.entries<{ type: string }>(fields).flatMap(([key, { type }]) =>
      type === 'quantity' ? `${stored(table)}.${stored(key)}` : [],
    ),
  ),
]);

export function plainValue(table: string, column: string, value: WholeRow[string] | undefined) {
  if (value === undefined || value instanceof Uint8Array) return null;
  if (typeof value === 'number' && IN_MILLIONTHS.has(`${table}.${column}`))
    return fromMillionths(value);
  // A link in a mail opens a resident's own page without a password.
  if (table === 'mail' && typeof value === 'string')
    return value.replace(/https?:\/\/\S+/g, '[link left out]');
  return value;
}

export const README = `Everything in this district, as it stood at one moment.

tables/   One CSV file for each kind of record, in UTF-8.
maps/     The records that have a shape or a position, as GeoJSON in WGS 84.
files/    Documents, photos, letters and exported files. Each name starts with
          the id of its row in the table that the folder is named after.

A column that ends in _id or _by holds the id of a row in another table. The
details of an operation are in its kind's table, such as treatments.csv, under
operation_id. A deleted operation is kept, with deleted_at filled in. A row of
documents.csv names its file by upload_id.

Instants are in UTC, and days are on the district's calendar. Money is in cents
where a column says so. Text that a spreadsheet would take for a formula starts
with an apostrophe in the CSV files.

Left out: passwords, tokens, sign-ins, the links in mail, and search indexes.
The rest includes residents' names and addresses and gate codes. Keep it safe.
`;

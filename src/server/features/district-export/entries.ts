import { sql } from 'kysely';
import { fromWkb } from '../../../domain/geometry/wkb';
import { pictureType } from '../../../formats/pictures';
import { csvLines } from '../../../formats/tables/csv';
import type { Db } from '../../db/tables';
import { batchesOf, listTables, type WholeRow, type WholeTable } from '../../db/whole-tables';
import { loadFile } from '../../records/files';
import type { Report } from '../../services/task';
import { exportedTables, plainValue, README, rowsOf } from './contents';

export interface Entry {
  path: string;
  content: AsyncIterable<string> | (string | Uint8Array)[];
}

const factsOf = ({ columns }: WholeTable) => columns.filter((column) => column !== 'geometry');

async function* csvOf(db: Db, table: WholeTable): AsyncGenerator<string> {
  const columns = factsOf(table);
  yield csvLines([columns], { isStart: true });
  const cellOf = (row: WholeRow, column: string) => {
    const value = plainValue(table.name, column, row[column]);
    return typeof value === 'boolean' ? String(value) : value;
  };
  for await (const rows of batchesOf(db, { ...table, columns }, rowsOf(table)))
    yield csvLines(rows.map((row) => columns.map((column) => cellOf(row, column))));
}

function shapeOf({ geometry, longitude, latitude }: WholeRow) {
  if (geometry instanceof Uint8Array) return fromWkb(geometry);
  return typeof longitude === 'number'
    ? { type: 'Point', coordinates: [longitude, latitude] }
    : null;
}

async function* geoJsonOf(db: Db, table: WholeTable): AsyncGenerator<string> {
  const columns = factsOf(table);
  const featureOf = (row: WholeRow) =>
    JSON.stringify({
      type: 'Feature',
      properties: Object.fromEntries(
        columns.map((column) => [column, plainValue(table.name, column, row[column])]),
      ),
      geometry: shapeOf(row),
    });
  yield '{"type":"FeatureCollection","features":[';
  let separator = '\n';
  for await (const rows of batchesOf(db, table, rowsOf(table))) {
    yield separator + rows.map(featureOf).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** A user's name for a file must not lead out of its folder, nor be refused by Windows. */
const safeName = (name: string) =>
  name
    .replace(/[^\p{L}\p{N} .,()_-]/gu, '_')
    .slice(-120)
    .replace(/[. ]+$/, '');

function fileNameOf(row: WholeRow, bytes: Uint8Array): string {
  const id = String(row.id ?? row.operation_id);
  const given = row.file_name ?? row.attachment_name ?? row.name;
  if (typeof given === 'string' && /\.\w+$/.test(given)) return safeName(`${id} ${given}`);
  const isPdf = Buffer.from(bytes.subarray(0, 4)).toString() === '%PDF';
  return `${id}.${isPdf ? 'pdf' : (pictureType(bytes) ?? 'bin')}`;
}

async function* filesOf(db: Db, table: WholeTable): AsyncGenerator<Entry> {
  // A mission's packed track is worked out from its log, which is among the uploads.
  const column = table.columns.find((name) => name.endsWith('sha256') && name !== 'track_sha256');
  if (!column) return;
  // A sent mail's attachment is not kept, and a file made offline was never stored.
  const isStored = sql<boolean>`${rowsOf(table)}
    and ${sql.id(column)} in (select sha256 from file_chunks)`;
  for await (const rows of batchesOf(db, table, isStored))
    for (const row of rows) {
      const bytes = await loadFile(db, String(row[column]));
      yield { path: `files/${table.name}/${fileNameOf(row, bytes)}`, content: [bytes] };
    }
}

/** Each entry must be read to its end before the next is asked for. */
export async function* districtEntries(db: Db, report: Report): AsyncGenerator<Entry> {
  yield { path: 'README.txt', content: [README] };
  const tables = exportedTables(await listTables(db));
  for (const [index, table] of tables.entries()) {
    const { name, columns } = table;
    report({ stage: `Exporting ${name.replaceAll('_', ' ')}`, fraction: index / tables.length });
    yield { path: `tables/${name}.csv`, content: csvOf(db, table) };
    if (columns.includes('geometry') || columns.includes('longitude'))
      yield { path: `maps/${name}.geojson`, content: geoJsonOf(db, table) };
    yield* filesOf(db, table);
  }
}

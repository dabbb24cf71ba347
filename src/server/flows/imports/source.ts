import type { ImportRequest } from '../../../contract/imports';
import { InputError, messageOf } from '../../../domain/input-error';
import { nameSome, quoted, searchKey } from '../../../domain/text';
import type { SourceFile } from '../../../formats/format';
import type { Grid } from '../../../formats/tables/read-grids';
import { type Mapping, readRows } from '../../../formats/tables/read-table';
import type { SavedMapping } from '../../features/imports/queries';
import type { Fields } from './kind';

/** A file, and all that the user has said of how to read it. */
export interface Source extends Pick<ImportRequest, 'layer' | 'crs' | 'mapping' | 'values'> {
  kindName: string;
  file: SourceFile;
  saved: SavedMapping;
}

const ROWS_SHOWN = 50;

/** The readers give only a cause, which is put into a sentence with the file's name. */
export const cannotRead = ({ name }: SourceFile, error: unknown) =>
  error instanceof InputError && !error.message.endsWith('.')
    ? new InputError(`Cannot read ${name}: ${error.message}.`, error.remedy)
    : error;

function checkKeys(fields: Fields, { mapping, values }: Source): void {
  const unknown = Object.keys({ ...mapping, ...values }).find((key) => !Object.hasOwn(fields, key));
  if (unknown)
    throw new InputError(
      `There is no field ${quoted(unknown)}, only ${nameSome(Object.keys(fields), 40)}.`,
    );
}

/** The values that stand in for empty cells. */
function valuesOf(fields: Fields, source: Source): Record<string, unknown> {
  checkKeys(fields, source);
  const given = Object.entries(fields).flatMap(([key, { label, read }]) => {
    const text = source.values[key]?.trim();
    try {
      return text
        ? [[key, read({ cells: [text], delimiter: null, warn: () => undefined })(text)]]
        : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${label}: ${messageOf(error)}.`);
    }
  });
  return Object.fromEntries(given) as Record<string, unknown>;
}

/** A saved column is tried in any file. One that was left unread is so only in a file like the last. */
export function chosenFor({ saved, mapping }: Source, headers?: string[]): Mapping {
  const isAlike = headers?.join() === saved.headers.join();
  const kept = Object.entries(saved.mapping).filter(([, header]) => isAlike || header);
  return { ...Object.fromEntries(kept), ...mapping };
}

/** Matches a file's columns to fields, and reads its rows by them. */
export function readColumns(grids: Grid[], declared: Fields, source: Source) {
  const values = valuesOf(declared, source);
  const fields = Object.fromEntries(
    Object.entries(declared).map(([key, field]) => [
      key,
      { ...field, isNeeded: field.isNeeded && !(key in values) },
    ]),
  );
  let read = readRows(grids, fields, chosenFor(source));
  const chosen = chosenFor(source, read.table.headers);
  if (JSON.stringify(chosen) !== JSON.stringify(chosenFor(source)))
    read = readRows(grids, fields, chosen);
  const { table, allHeaders, body } = read;
  const keys = table.headers.map(searchKey);
  const absent = Object.values(source.mapping).find(
    (header) => header && !keys.includes(searchKey(header)),
  );
  if (absent) throw new InputError(`${source.file.name} has no column called ${absent}.`);
  const columns = Object.entries(table.mapping).map(
    ([key, header = '']) => [key, allHeaders.indexOf(header)] as const,
  );
  const sample = body.slice(0, ROWS_SHOWN).map(({ number, cells }) => ({
    number,
    cells: Object.fromEntries(columns.map(([key, index]) => [key, cells[index] ?? ''])),
  }));
  return { ...read, values, columns, sample };
}

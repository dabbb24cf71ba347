import type { Settings } from '../../../contract/settings';
import type { Geometry } from '../../../domain/geometry/types';
import type { Placement } from '../../../domain/zones';
import type { RowOf, TableField } from '../../../formats/tables/read-table';
import type { Db } from '../../db/tables';
import type { Write } from '../../records/write';
import type { Importer } from '../import-batch';
import type { Additions } from './additions';
import type { Picker } from './picker';
import { refuse } from './row-problem';

export { leaveOut, refuse, RowProblem } from './row-problem';

export interface Field<T = unknown> extends TableField<T> {
  /** For the template. */
  example?: string | undefined;
  help?: string | undefined;
  /** It takes one value, and never a column. */
  isOfWholeFile?: boolean;
  /** What to offer as one value for every row: some words, or a list's entries. */
  suggests?: string[] | { list: string; parent?: string };
}
export type Fields = Record<string, Field>;

/** A row's feature in a GIS file, or the point at its latitude and longitude. */
export interface Shape {
  geometry: Geometry;
  placement: Placement;
  hash: string;
}
export type Row<F extends Fields = Fields> = RowOf<F> & { shape: Shape | null };

/** What a kind knows while it checks a file. */
export interface Scene<F extends Fields = Fields> {
  db: Db;
  settings: Settings;
  now: string;
  today: string;
  fileName: string;
  rows: Row<F>[];
  additions: Additions;
  picker: Picker;
  /** Says something of the whole file, once. */
  note: (text: string) => void;
  /** Says something of a row that is imported all the same. */
  caution: (row: { number: number }, field: keyof F & string, message: string) => void;
}

/** How one file's rows become records. `Checked` is a record that is ready to be written. */
type Handlers<F extends Fields, Checked> = {
  /** Takes the rows of one record. It throws what `refuse` or `leaveOut` gives, and writes nothing. */
  check: (row: Row<F>, all: Row<F>[], knownId: number | undefined) => Checked;
  /** The record that this row is, although no import made it. */
  twinOf?: (row: Row<F>) => number | undefined;
  update: (write: Write, id: number, record: Checked, version: number) => Promise<unknown>;
  /** In the last write, for what readers would see of new records before they are published. */
  finish?: (write: Write, created: { id: number; record: Checked }[]) => Promise<void>;
  /** Once the import is committed. */
  after?: (services: Importer['services']) => Promise<void>;
} & (
  | { insert: (write: Write, records: Checked[], batchId: number) => Promise<number[]> }
  /** One at a time, through an operation that may still refuse it. */
  | { create: (write: Write, record: Checked) => Promise<{ id: number }> }
);

export interface Kind<F extends Fields = Fields, Checked = unknown> {
  fields: F;
  table: string;
  /** Once somebody has changed such a record in Dipper, a file no longer overwrites it. */
  isHistory?: boolean;
  /** Readers hide its rows until their batch is published, so it is written in short steps. */
  isBatched?: boolean;
  /** What names a row's record in any file. Default: its source id. */
  keyOf?: (row: Row<F>) => string | null;
  /** Rows with one key make one record. A function says which rows without a key do. */
  joinsRows?: true | ((row: Row<F>) => string);
  prepare: (scene: Scene<F>) => Handlers<F, Checked> | Promise<Handlers<F, Checked>>;
}

export const defineKind = <F extends Fields, Checked>(kind: Kind<F, Checked>) =>
  kind as unknown as Kind;

export function needed<R extends { number: number }, Key extends keyof R & string>(
  row: R,
  key: Key,
) {
  const value = row[key];
  if (value === null || value === undefined) throw refuse(key, 'it is empty', row);
  return value;
}

export function notAhead(field: string, when: string, now: string): string {
  if (when > now) throw refuse(field, 'it is in the future');
  return when;
}

/** What a row gives. An empty cell never wipes what the district has entered since. */
export const filledIn = <T extends object>(values: T) =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== null && value !== undefined),
  ) as {
    [Key in keyof T]?: NonNullable<T[Key]>;
  };

import type { RecordsLink, Report, ReportColumn, ReportTable } from '../../../contract/core/report';
import type { ReportQuery } from '../../../contract/reports';
import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { at, groupBy, sum } from '../../../domain/arrays';
import type { Span } from '../../../domain/spans';
import { round } from '../../../domain/units';
import type { PaperMap } from '../../../formats/papers/map';
import type { Cell } from '../../../formats/tables/table';
import type { Db } from '../../db/tables';

/** What a report is asked, and the pieces that it is put together from. */

export type Asked = Omit<ReportQuery, keyof Span> & Span;

export interface Reading {
  db: Db;
  actor: User;
  settings: Settings;
  now: string;
  today: string;
}

/** A report, before its map is drawn for a screen or for a page. */
export type Compiled = Omit<Report, 'map'> & { map?: PaperMap };

type Contents = Pick<Compiled, 'tables'> & Partial<Pick<Compiled, 'figures' | 'charts' | 'map'>>;
export type Compile = (reading: Reading, asked: Asked) => Promise<Contents>;

export interface Column<Row> extends Omit<ReportColumn, 'key'> {
  value: (row: Row) => Cell;
  /** The table's total adds it up. */
  adds?: boolean;
}

type Options = Partial<Omit<Column<never>, 'label' | 'value'>>;
const ofType =
  (type: ReportColumn['type'], usual: Options = {}) =>
  <Row>(label: string, value: (row: Row) => Cell, options: Options = {}): Column<Row> => ({
    label,
    type,
    value,
    ...usual,
    ...options,
  });

export const words = ofType('text');
export const tally = ofType('number', { adds: true });
export const figure = ofType('number', { decimals: 1 });
export const amount = ofType('quantity');
export const dollars = ofType('dollars', { adds: true });
export const day = ofType('day');

interface Layout<Row> {
  key: string;
  title: string;
  note?: string;
  columns: Record<string, Column<Row>>;
  records?: (row: Row) => RecordsLink | null;
  /** For a total that is not a sum, such as a median: a row that stands for all the others. */
  whole?: Row;
}

/** Sums of shares end a hair off. No figure here means more than six decimals. */
const tidy = (cell: Cell) => (typeof cell === 'number' ? round(cell, 6) : cell);

export function tableOf<Row>(rows: readonly Row[], layout: Layout<NoInfer<Row>>): ReportTable {
  const { key, title, note = '', records, whole } = layout;
  const columns = Object.entries(layout.columns);
  const cellsOf = (row: Row) =>
    Object.fromEntries(columns.map(([name, { value }]) => [name, tidy(value(row))]));
  const sums = columns
    .filter(([, { adds }]) => adds)
    .map(([name, { value }]) => [name, tidy(sum(rows.map((row) => Number(value(row)))))] as const);
  const total = whole ? cellsOf(whole) : sums.length > 0 ? Object.fromEntries(sums) : null;
  return {
    ...{ key, title, note },
    columns: columns.map(([name, { value: _value, adds: _adds, ...rest }]) => ({
      key: name,
      ...rest,
    })),
    rows: rows.map((row) => ({ cells: cellsOf(row), records: records?.(row) ?? null })),
    rowCount: rows.length,
    total: rows.length > 1 ? total : null,
  };
}

export type Group<Row> = [Row, ...Row[]];

const BY_NAME = new Intl.Collator('en-US', { numeric: true });

/** Rows gathered by some of their values, in the order of those values. */
export function grouped<Row>(rows: readonly Row[], by: (row: Row) => Cell[]): Group<Row>[] {
  return [...groupBy(rows, (row) => by(row).join('\n'))]
    .sort(([a], [b]) => BY_NAME.compare(a, b))
    .map(([, group]) => [at(group, 0), ...group.slice(1)]);
}

type Given = string | number | readonly (string | number)[] | null | undefined;

export function linkTo(path: string, query: Record<string, Given>): RecordsLink {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return { path, query: Object.fromEntries(given.map(([key, value]) => [key, String(value)])) };
}

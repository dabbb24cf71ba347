import { z } from 'zod';
import type { Module } from '../../domain/rights';
import type { Entity } from './entities';
import { commaList, idText, text } from './fields';
import { defineRoute, type Route } from './route';

export const MOST_PAGE_SIZE = 2000;

export interface Column<Row> {
  label: string;
  value: (row: Row) => string | number | null;
  /** Marks a number, and says how it is shown. */
  decimals?: number;
  /** Spreadsheets get every decimal of it. */
  exact?: boolean;
  /** Marks an instant, to be shown in the district's time zone, or a calendar `day`. */
  time?: 'date' | 'dateTime' | 'day';
  /** Left out until the user chooses it. */
  optional?: boolean;
}

export const TABLE_FORMATS = { csv: 'csv', xlsx: 'csv', pdf: 'pdf' } as const;
export type TableFormat = keyof typeof TABLE_FORMATS;

interface ListDeclaration<
  Row extends z.ZodObject,
  Filters extends z.ZodRawShape,
  Key extends string,
> {
  path: string;
  title: string;
  module: Module;
  reads: readonly Entity[];
  row: Row;
  filters: Filters;
  /** What the screen shows and the exports hold. The list sorts by any of them. */
  columns: Record<Key, Column<z.output<Row>>>;
  sort: NoInfer<Key>;
  order: 'asc' | 'desc';
}

/** A paged list and its CSV, Excel and PDF exports. */
export function defineList<
  Row extends z.ZodObject,
  Filters extends z.ZodRawShape,
  Key extends string,
>(list: ListDeclaration<Row, Filters, Key>) {
  const { path, title, module, reads } = list;
  const key = z.enum(Object.keys(list.columns) as [Key, ...Key[]]);
  const common = z.object({
    search: text(200).optional(),
    ids: commaList(idText).optional(),
    sort: key.optional().describe(`Default: ${list.sort}`),
    order: z.enum(['asc', 'desc']).default(list.order),
  });
  const paging = {
    page: idText.max(1e6).default(1),
    pageSize: idText.max(MOST_PAGE_SIZE).optional(),
  };
  const exportAs = (format: TableFormat) =>
    defineRoute({
      method: 'GET',
      path: `${path}/${format}`,
      summary: `${title} as a ${format.toUpperCase()} file, up to the district's export limit`,
      access: { module, right: TABLE_FORMATS[format] },
      query: common.extend({ ...list.filters, columns: commaList(key).optional() }),
      response: 'file',
    });
  const page = defineRoute({
    method: 'GET',
    path,
    summary: `${title}, a page at a time`,
    access: { module, right: 'list' },
    query: common.extend({ ...list.filters, ...paging }),
    response: z.object({
      items: z.array(list.row),
      total: z.int(),
      page: z.int(),
      pageSize: z.int(),
    }),
    reads,
  });
  return {
    ...list,
    page,
    exports: { csv: exportAs('csv'), xlsx: exportAs('xlsx'), pdf: exportAs('pdf') },
  };
}

export type List<
  Row extends z.ZodObject,
  Filters extends z.ZodRawShape,
  Key extends string,
> = ReturnType<typeof defineList<Row, Filters, Key>>;

export interface Page<Row> {
  items: Row[];
  total: number;
  page: number;
  pageSize: number;
}

/** What is known of any list, whatever its rows. */
export interface AnyList {
  path: string;
  title: string;
  page: Route;
  columns: Record<string, Pick<Column<never>, 'label' | 'optional'>>;
}

/** The columns that a list opens with: the access group's own, or else the usual ones. */
export function startingColumns(
  { path, columns }: AnyList,
  user: { columns: Record<string, string[]> },
): string[] {
  const own = user.columns[path]?.filter((key) => key in columns) ?? [];
  return own.length > 0 ? own : Object.keys(columns).filter((key) => !columns[key]?.optional);
}

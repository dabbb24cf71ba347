import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { z } from 'zod';
import {
  type Column,
  type List,
  type Page,
  TABLE_FORMATS,
  type TableFormat,
} from '../../contract/core/list';
import { HEADERS, type Route } from '../../contract/core/route';
import type { Settings } from '../../contract/settings';
import { fullName } from '../../contract/users';
import { count } from '../../domain/text';
import { formatDate, formatDateTime, localDate, toWallClock } from '../../domain/time';
import { round } from '../../domain/units';
import { isOneOf } from '../db/conditions';
import { matchesSearch } from '../db/dialect';
import type { Tables } from '../db/tables';
import { readSettings } from '../features/settings/queries';
import { type Caller, type Endpoint, handle } from './endpoint';
import { TABLE_MEDIA_TYPES, writeTable } from './table-task';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each feature joins its own tables
type Selection<Row> = SelectQueryBuilder<any, any, Row>;

interface Listing<Filters, Stored, Row, Key extends string> {
  /** The table whose ids are the rows' ids. */
  table: keyof Tables;
  /** The table whose names are searched, if it is another. */
  searchIn?: keyof Tables;
  select: (caller: Caller, filters: Filters, settings: Settings) => Selection<Stored>;
  /** Columns sort by the selected field of their own name, unless another is given here. */
  sortBy: Partial<Record<Key, string>>;
  toRow: (stored: Stored) => Row;
  before?: (caller: Caller) => Promise<void>;
}

interface ListQuery {
  search?: string;
  ids?: number[];
  sort?: string;
  order: 'asc' | 'desc';
  page?: number;
  pageSize?: number;
  columns?: string[];
}

function cellOf<Row>(
  { value, time, decimals }: Column<Row>,
  row: Row,
  timeZone: string,
  format: TableFormat,
) {
  const cell = value(row);
  if (typeof cell === 'number') return round(cell, Math.max(decimals ?? 0, 2));
  if (!time || cell === null) return cell;
  if (format === 'pdf') return (time === 'date' ? formatDate : formatDateTime)(cell, timeZone);
  return time === 'date' ? localDate(cell, timeZone) : toWallClock(cell, timeZone);
}

/** The page and export endpoints of a list, from the one query that a feature supplies. */
export function listEndpoints<
  Row extends z.ZodObject,
  Filters extends z.ZodRawShape,
  Key extends string,
  Stored,
>(
  list: List<Row, Filters, Key>,
  listing: Listing<z.output<z.ZodObject<Filters>>, Stored, z.output<Row>, NoInfer<Key>>,
): Endpoint[] {
  async function readPage(
    caller: Caller,
    query: ListQuery,
    settings: Settings,
    pageSize: number,
  ): Promise<Page<z.output<Row>>> {
    await listing.before?.(caller);
    const { search, order, page = 1 } = query;
    const sort = (query.sort ?? list.sort) as Key;
    const id: Expression<number> = sql.ref(`${listing.table}.id`);
    const matching = listing
      .select(caller, query as unknown as z.output<z.ZodObject<Filters>>, settings)
      .where(isOneOf(id, query.ids))
      .where(
        search
          ? matchesSearch(caller.db, listing.searchIn ?? listing.table, search)
          : sql<boolean>`true`,
      );
    const counted = matching.clearSelect().select(sql<number>`count(*)`.as('total'));
    const { total } = await counted.executeTakeFirstOrThrow();
    const stored = await matching
      .orderBy(sort === 'id' ? id : sql.ref(listing.sortBy[sort] ?? sort), (by) =>
        by[order]().nullsLast(),
      )
      .orderBy(id, order)
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute();
    return { items: (stored as Stored[]).map(listing.toRow), total, page, pageSize };
  }

  const exportAs = (format: TableFormat) =>
    handle(list.exports[format] as Route & { response: 'file' }, async (call) => {
      const query = call.query as unknown as ListQuery;
      const settings = await readSettings(call.db);
      const limit = format === 'pdf' ? settings.PDF_MAX_LIMIT : settings.EXCEL_MAX_LIMIT;
      const { items, total } = await readPage(call, query, settings, limit);
      const columns = Object.entries<Column<z.output<Row>>>(list.columns)
        .filter(([key, column]) => query.columns?.includes(key) ?? !column.optional)
        .map(([, column]) => column);
      const leftOut = total - items.length;
      const caption = [
        settings.DISTRICT_NAME,
        `${formatDateTime(call.now, settings.TIME_ZONE)} by ${fullName(call.actor)}`,
        count(items.length, 'row') + (leftOut > 0 ? `, leaving out ${leftOut} past the limit` : ''),
      ].join('  ·  ');
      const table = {
        title: list.title,
        caption,
        columns: columns.map(({ label, decimals }) => ({ label, decimals })),
        rows: items.map((row) =>
          columns.map((column) => cellOf(column, row, settings.TIME_ZONE, format)),
        ),
      };
      call.reply.header(HEADERS.rowsLeftOut, leftOut);
      return {
        fileName: `${list.title} ${localDate(call.now, settings.TIME_ZONE)}.${format}`,
        mediaType: TABLE_MEDIA_TYPES[format],
        bytes: await call.compute(writeTable, { format, table }),
      };
    });

  return [
    handle<Route>(list.page, async (call) => {
      const query = call.query as unknown as ListQuery;
      const settings = await readSettings(call.db);
      return readPage(call, query, settings, query.pageSize ?? settings.REC_LIMIT);
    }),
    ...(Object.keys(TABLE_FORMATS) as TableFormat[]).map(exportAs),
  ];
}

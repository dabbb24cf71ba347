import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { List, Page } from '../../contract/core/list';
import type { Settings } from '../../contract/settings';
import { isOneOf } from '../db/conditions';
import { matchesSearch, typedId } from '../db/dialect';
import type { Tables } from '../db/tables';
import type { Caller, Endpoint } from './endpoint';
import { type ListQuery, pageAndExports } from './list-routes';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each feature joins its own tables
type Selection<Row> = SelectQueryBuilder<any, any, Row>;

interface Listing<Filters, Stored, Row, Key extends string> {
  /** The table whose ids are the rows' ids. */
  table: keyof Tables;
  /** The table whose names are searched, if it is another. */
  searchIn?: keyof Tables;
  /** It has no index of words. */
  isSmall?: boolean;
  /** What people write before an id, such as SR. */
  idPrefix?: string;
  /** How the search of all lists shows a row, if its name would not tell it from others. */
  foundAs?: (stored: Stored) => string;
  select: (caller: Caller, filters: Filters, settings: Settings) => Selection<Stored>;
  /** Columns sort by the selected field of their own name, unless another is given here. */
  sortBy: Partial<Record<Key, string>>;
  /** Columns that are never empty. PostgreSQL can then read their index backwards too. */
  filled?: Key[];
  /** For a table too large to count through the joins of `select`. Undefined leaves it to that. */
  count?: (caller: Caller, filters: Filters, settings: Settings) => Promise<number | undefined>;
  toRow: (stored: Stored, settings: Settings) => Row;
  before?: (caller: Caller) => Promise<void>;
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
  const id: Expression<number> = sql.ref(`${listing.table}.id`);
  const searched = listing.searchIn ?? listing.table;
  const prefixed = listing.idPrefix && new RegExp(`^${listing.idPrefix}[ #-]*(\\d{1,9})$`, 'i');

  function matching(caller: Caller, query: Pick<ListQuery, 'search' | 'ids'>, settings: Settings) {
    const { search, ids } = query;
    const rows = listing
      .select(caller, query as unknown as z.output<z.ZodObject<Filters>>, settings)
      .where(isOneOf(id, ids));
    if (!search) return rows;
    const number = prefixed && prefixed.exec(search)?.[1];
    return rows.where(
      number
        ? isOneOf(id, [Number(number)])
        : matchesSearch(caller.db, searched, search, listing.isSmall),
    );
  }

  async function readPage(
    caller: Caller,
    query: ListQuery,
    settings: Settings,
    pageSize: number,
  ): Promise<Page<z.output<Row>>> {
    await listing.before?.(caller);
    const { order, page = 1 } = query;
    const sort = (query.sort ?? list.sort) as Key;
    const rows = matching(caller, query, settings);
    const counted = rows.clearSelect().select(sql<number>`count(*)`.as('total'));
    const known =
      query.search || query.ids
        ? undefined
        : await listing.count?.(
            caller,
            query as unknown as z.output<z.ZodObject<Filters>>,
            settings,
          );
    const total = known ?? (await counted.executeTakeFirstOrThrow()).total;
    const isFilled = sort === 'id' || listing.filled?.includes(sort);
    const stored = await rows
      .orderBy(sort === 'id' ? id : sql.ref(listing.sortBy[sort] ?? sort), (by) =>
        isFilled ? by[order]() : by[order]().nullsLast(),
      )
      .orderBy(id, order)
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute();
    return {
      items: (stored as Stored[]).map((row) => listing.toRow(row, settings)),
      total,
      page,
      pageSize,
    };
  }

  const [page, ...exports] = pageAndExports(list, readPage);
  page.listing = {
    list,
    selectIds: (caller, query, settings) =>
      matching(caller, query, settings).clearSelect().select(`${listing.table}.id`),
    mayFind: listing.isSmall
      ? (db, search) =>
          sql`exists (select 1 from ${sql.table(searched)} where ${matchesSearch(db, searched, search, true)})`
      : undefined,
    async find(caller, search, settings, most) {
      let rows = matching(caller, { search }, settings).limit(most);
      const typed = typedId(search);
      if (typed !== null) rows = rows.orderBy(sql`${id} = ${typed}`, 'desc');
      // A list that starts with its newest records is searched for those too.
      if (list.order === 'desc') rows = rows.orderBy(id, 'desc');
      const found = (await rows.execute()) as (Stored & { id: number; name: string })[];
      return found.map((row) => ({ id: row.id, name: listing.foundAs?.(row) ?? row.name }));
    },
  };
  return [page, ...exports];
}

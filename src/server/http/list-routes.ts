import {
  type AnyList,
  type Column,
  type Page,
  startingColumns,
  TABLE_FORMATS,
  type TableFormat,
} from '../../contract/core/list';
import type { Route } from '../../contract/core/route';
import type { Settings } from '../../contract/settings';
import { readSettings } from '../features/settings/queries';
import { type Caller, type Endpoint, handle } from './endpoint';
import { listFile } from './list-file';

export interface ListQuery {
  search?: string;
  ids?: number[];
  sort?: string;
  order: 'asc' | 'desc';
  page?: number;
  pageSize?: number;
  columns?: string[];
}

type Exported<Row> = AnyList & {
  columns: Record<string, Column<Row>>;
  exports: Record<TableFormat, Route>;
};

/** A list's page endpoint and then its exports, from one way of reading a page. */
export function pageAndExports<Row>(
  list: Exported<Row>,
  readPage: (
    caller: Caller,
    query: ListQuery,
    settings: Settings,
    pageSize: number,
  ) => Promise<Page<Row>>,
): [Endpoint, ...Endpoint[]] {
  const exportAs = (format: TableFormat) =>
    handle(list.exports[format] as Route & { response: 'file' }, async (call) => {
      const query = call.query as unknown as ListQuery;
      const settings = await readSettings(call.db);
      const limit = format === 'pdf' ? settings.PDF_MAX_LIMIT : settings.EXCEL_MAX_LIMIT;
      const keys = query.columns ?? startingColumns(list, call.actor);
      const columns = Object.entries<Column<Row>>(list.columns).flatMap(([key, column]) =>
        keys.includes(key) ? [column] : [],
      );
      const page = await readPage(call, query, settings, limit);
      return listFile(call, format, { title: list.title, columns, page, settings });
    });
  const page = handle<Route>(list.page, async (call) => {
    const query = call.query as unknown as ListQuery;
    const settings = await readSettings(call.db);
    return readPage(call, query, settings, query.pageSize ?? settings.REC_LIMIT);
  });
  return [page, ...(Object.keys(TABLE_FORMATS) as TableFormat[]).map(exportAs)];
}

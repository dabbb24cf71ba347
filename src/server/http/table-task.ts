import type { TableFormat } from '../../contract/core/list';
import type { Table } from '../../formats/tables/table';
import { defineTask } from '../services/task';

export const TABLE_MEDIA_TYPES: Record<TableFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
};

/** The writers are large, so each is loaded when it is first wanted. */
export const writeTable = defineTask(
  'writeTable',
  async ({ format, table }: { format: TableFormat; table: Table }): Promise<Uint8Array> => {
    if (format === 'csv') return (await import('../../formats/tables/csv')).writeCsv(table);
    if (format === 'xlsx') return (await import('../../formats/tables/xlsx')).writeXlsx(table);
    return (await import('../../formats/tables/pdf')).writePdf(table);
  },
);

export const writeWorkbook = defineTask('writeWorkbook', async (tables: Table[]) =>
  (await import('../../formats/tables/xlsx')).writeXlsx(...tables),
);

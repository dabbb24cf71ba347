import { auditList } from '../../../contract/audit';
import { compares, isOnDates, isOneOf } from '../../db/conditions';
import { listEndpoints } from '../../http/list-endpoints';
import { differences } from '../../records/audit';
import { userName } from '../../records/names';

export const auditEndpoints = listEndpoints(auditList, {
  table: 'auditEntries',
  select: ({ db }, filters, { TIME_ZONE }) =>
    db
      .selectFrom('auditEntries')
      .select([
        'id',
        'at',
        'action',
        'entity',
        'entityId',
        'subject',
        'before',
        'after',
        userName<string | null>('auditEntries.userId').as('userName'),
      ])
      .where(isOneOf('userId', filters.userIds))
      .where(isOneOf('entity', filters.entities))
      .where(compares('entityId', '=', filters.entityId))
      .where(isOnDates('at', [filters.from, filters.to], TIME_ZONE)),
  sortBy: { changes: 'action', values: 'action' },
  // A shape can run to megabytes, and the log says only that it changed.
  toRow: (row) => ({
    ...row,
    changes: differences(row.before, row.after).map((change) =>
      change.field === 'geometry'
        ? { field: change.field, before: change.before !== null, after: change.after !== null }
        : change,
    ),
  }),
});

import { DONE } from '../../../contract/core/fields';
import { reconciliationList, reconciliationsApi as api } from '../../../contract/reconciliations';
import { isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { decideCounts, discardCount, saveCount, startCount, submitCount } from './operations';
import { printSheet } from './print';
import { readReconciliation, selectReconciliations } from './queries';

export const reconciliationEndpoints = [
  ...listEndpoints(reconciliationList, {
    table: 'reconciliations',
    isSmall: true,
    select: ({ db }, { statuses, placeIds, countedFrom, countedTo }, { TIME_ZONE }) =>
      selectReconciliations(db)
        .where(isOneOf('status', statuses))
        .where(isOneOf('placeId', placeIds))
        .where(isOnDates('countedAt', [countedFrom, countedTo], TIME_ZONE)),
    sortBy: { name: 'reconciliations.sortKey', place: 'stockPlaces.sortKey' },
    toRow: (stored) => stored,
  }),
  handle(api.get, ({ db, params }) => readReconciliation(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'reconciliation', params.id)),
  handle(api.print, (call) => printSheet(call, call.params.id)),
  handle(api.create, ({ write, body }) => write((w) => startCount(w, body.placeId))),
  handle(api.update, ({ write, params, body }) => write((w) => saveCount(w, params.id, body))),
  handle(api.submit, ({ write, params, body }) =>
    write((w) => submitCount(w, params.id, body.version)),
  ),
  handle(api.decide, ({ write, body }) => write((w) => decideCounts(w, body)).then(() => DONE)),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => discardCount(w, params.id, query.version)).then(() => DONE),
  ),
];

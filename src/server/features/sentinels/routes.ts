import { DONE } from '../../../contract/core/fields';
import { bloodList, flockList, flocksApi } from '../../../contract/sentinels';
import { compares } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { passesSampleFilters, SAMPLE_SORTS, withPosition } from '../samples/queries';
import { todayOf } from '../settings/queries';
import { isInZones } from '../sites/queries';
import { bleedFlock, createFlock, deleteFlock, updateFlock } from './operations';
import { readFlock, selectBlood, selectFlocks, toFlockRow } from './queries';

export const sentinelEndpoints = [
  ...listEndpoints(flockList, {
    table: 'sentinelFlocks',
    isSmall: true,
    select: ({ db }, { year, zoneIds }) =>
      selectFlocks(db)
        .where(compares('year', '=', year))
        .where(isInZones(zoneIds)),
    sortBy: { name: 'sentinelFlocks.sortKey', site: 'sites.sortKey' },
    toRow: toFlockRow,
  }),
  ...listEndpoints(bloodList, {
    table: 'samples',
    select: (call, filters, settings) =>
      selectBlood(call.db)
        .where(passesSampleFilters('sentinel', filters, todayOf(call, settings)))
        .where(compares('flockId', '=', filters.flockId)),
    sortBy: { ...SAMPLE_SORTS, site: 'sites.sortKey' },
    filled: ['collectedOn'],
    toRow: withPosition,
  }),
  handle(flocksApi.get, ({ db, params }) => readFlock(db, params.id)),
  handle(flocksApi.history, ({ db, params }) => readHistory(db, 'sentinelFlock', params.id)),
  handle(flocksApi.create, ({ write, body }) => write((w) => createFlock(w, body))),
  handle(flocksApi.update, ({ write, params, body }) =>
    write((w) => updateFlock(w, params.id, body)),
  ),
  handle(flocksApi.bleed, ({ write, params, body }) =>
    write((w) => bleedFlock(w, params.id, body)),
  ),
  handle(flocksApi.remove, ({ write, params, query }) =>
    write((w) => deleteFlock(w, params.id, query.version)).then(() => DONE),
  ),
];

import { sql } from 'kysely';
import { poolList, poolsApi } from '../../../contract/pools';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { SAMPLE_SORTS, withAnyPosition } from '../samples/queries';
import { todayOf } from '../settings/queries';
import { createPool, splitIntoPools, updatePool } from './operations';
import { isListedPool, readPool, selectPools } from './queries';

export const poolEndpoints = [
  ...listEndpoints(poolList, {
    table: 'samples',
    select: (call, filters, settings) =>
      selectPools(call.db).where(isListedPool(filters, todayOf(call, settings))),
    async count(call, filters, settings) {
      const counted = call.db
        .selectFrom('samples')
        .select(sql<number>`count(*)`.as('total'))
        .where(isListedPool(filters, todayOf(call, settings)));
      return (await counted.executeTakeFirstOrThrow()).total;
    },
    sortBy: { ...SAMPLE_SORTS, site: 'sites.sortKey' },
    filled: ['collectedOn'],
    toRow: withAnyPosition,
  }),
  handle(poolsApi.get, ({ db, params }) => readPool(db, params.id)),
  handle(poolsApi.split, ({ write, params, body }) =>
    write((w) => splitIntoPools(w, params.id, body)),
  ),
  handle(poolsApi.create, ({ write, body }) => write((w) => createPool(w, body))),
  handle(poolsApi.update, ({ write, params, body }) =>
    write((w) => updatePool(w, params.id, body)),
  ),
];

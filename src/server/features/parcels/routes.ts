import { sql } from 'kysely';
import { MOST_PARCELS_DRAWN, parcelList, parcelsApi } from '../../../contract/parcels';
import { apnKey } from '../../../domain/rules/parcels';
import { readArea } from '../../db/columns';
import { compares } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readSettings } from '../settings/queries';
import {
  currentParcels,
  disclosed,
  ownerColumn,
  parcelsAt,
  poolColumn,
  readParcel,
  shownOf,
} from './queries';

export const parcelEndpoints = [
  ...listEndpoints(parcelList, {
    table: 'parcels',
    select: ({ db }, { apn, hasPool, box }, settings) =>
      currentParcels(db)
        .selectAll('parcels')
        .select(ownerColumn('owner', settings).as('byOwner'))
        .select(ownerColumn('secondOwner', settings).as('bySecondOwner'))
        .where(compares('apnKey', '=', apn && apnKey(apn)))
        .select(poolColumn(settings).as('byPool'))
        .where(compares(poolColumn(settings), '=', hasPool))
        .where(box ? touchesBox(db, 'parcels', box) : sql<boolean>`true`),
    count: async ({ db }, { apn, hasPool, box }) => {
      if (apn !== undefined || hasPool !== undefined || box) return undefined;
      const rolls = db.selectFrom('parcelRolls').where('state', '=', 'current');
      const total = sql<number>`coalesce(sum(parcel_count), 0)`.as('total');
      return (await rolls.select(total).executeTakeFirstOrThrow()).total;
    },
    sortBy: {
      apn: 'apnKey',
      address: 'searchKey',
      owner: 'byOwner',
      secondOwner: 'bySecondOwner',
      hasPool: 'byPool',
    },
    filled: ['apn', 'address'],
    toRow: disclosed,
  }),
  handle(parcelsApi.at, async ({ db, query: { longitude, latitude } }) => {
    const settings = await readSettings(db);
    return (await parcelsAt(db, [longitude, latitude])).map((one) => disclosed(one, settings));
  }),
  handle(parcelsApi.get, ({ db, params, actor }) => readParcel(db, params.id, actor)),
  layerEndpoint(
    parcelsApi.layer,
    async ({ db }, scope) => {
      const settings = await readSettings(db);
      // The list's own query finds them, and keeps to the current files.
      const wanted = db.selectFrom('parcels').where(scope('parcels.id', sql`false`));
      const drawn = wanted.select(['id', 'geometry', 'apn', 'address', 'city', 'hasPool']);
      return (await drawn.limit(MOST_PARCELS_DRAWN).execute()).map((stored) => ({
        id: stored.id,
        geometry: readArea(stored.geometry),
        properties: shownOf(stored, settings),
      }));
    },
    { list: parcelList },
  ),
];

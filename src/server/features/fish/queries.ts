import { sql } from 'kysely';
import type { FishRequest } from '../../../contract/fish';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn, userName } from '../../records/names';

const needsFollowUp = (today: string) =>
  sql`(status = 'stocked' and coalesce(follow_up_due_on <= ${today}, false))`;
export const isDue = (today: string) => sql`status = 'requested' or ${needsFollowUp(today)}`;

export function selectFishRequests(db: Db) {
  return db
    .selectFrom('fishRequests')
    .select(['id', 'version', 'name', 'status', 'siteId', 'operationId', 'requester', 'phone'])
    .select(['address', 'handover', 'fishWanted', 'userId', 'notes', 'createdAt', 'stockedOn'])
    .select(['fishStocked', 'isClosedWater', 'followUpDueOn', 'followedUpOn', 'outcome'])
    .select([
      'closingNotes',
      nameIn('sites', 'fishRequests.siteId').as('site'),
      nameIn('fishTanks', 'fishRequests.fishTankId').as('fishTank'),
      nameIn('users', 'fishRequests.userId').as('user'),
      nameIn('users', 'fishRequests.stockedBy').as('stockedBy'),
      nameIn('users', 'fishRequests.followedUpBy').as('followedUpBy'),
      userName('fishRequests.createdBy').as('createdBy'),
    ]);
}

export async function readFishRequest(db: Db, id: number): Promise<FishRequest> {
  const stored = await selectFishRequests(db).where('id', '=', id).executeTakeFirst();
  return found(stored, 'fish request', id);
}

export const waitingAt = (db: Db, siteId: number | null) =>
  selectFishRequests(db)
    .where('siteId', '=', siteId ?? 0)
    .where('status', '=', 'requested')
    .executeTakeFirst();

export async function readFishTotals(db: Db, today: string) {
  const thisYear = sql`stocked_on >= ${`${today.slice(0, 4)}-01-01`}`;
  const totals = await db
    .selectFrom('fishRequests')
    .select([
      sql<number>`count(*) filter (where status = 'requested')`.as('waiting'),
      sql<number>`count(*) filter (where ${needsFollowUp(today)})`.as('followUpsDue'),
      sql<number>`count(*) filter (where ${thisYear})`.as('stockingsThisYear'),
      sql<number>`coalesce(sum(fish_stocked) filter (where ${thisYear}), 0)`.as('fishThisYear'),
    ])
    .executeTakeFirstOrThrow();
  const tanks = await db
    .selectFrom('fishTanks')
    .select(['id', 'name'])
    .select(
      sql<number | null>`fish_counted - (select coalesce(sum(fish_stocked), 0) from fish_requests
        where fish_tank_id = fish_tanks.id and stocked_on >= fish_tanks.counted_on)`.as('fishLeft'),
    )
    .where('active', '=', true)
    .orderBy('sortKey')
    .execute();
  // Fish breed, so a tank can give more than was counted in it.
  return {
    ...totals,
    tanks: tanks.map((tank) => ({
      ...tank,
      fishLeft: tank.fishLeft && Math.max(0, tank.fishLeft),
    })),
  };
}

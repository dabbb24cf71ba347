import { sql } from 'kysely';
import type { Spraying } from '../../../contract/residents';
import { unique } from '../../../domain/arrays';
import { multiPolygon, withoutHoles } from '../../../domain/geometry/parts';
import { addMinutes } from '../../../domain/time';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';

const STATES = {
  scheduled: 'planned',
  postponed: 'postponed',
  partlyTreated: 'underWay',
  completed: 'done',
} as const;

/** A finished plan goes by its last recorded treatment, if it has one. */
const WHEN = sql<string | null>`coalesce(case when status = 'completed' then (
  select max(started_at) from treatments join operations on operations.id = operation_id
  where plan_id = plans.id and deleted_at is null) end, scheduled_at)`;

const SHOWN_BLOCK = sql<number>`case when gap_blocks.block_id is null
  then plan_blocks.block_id else whole_id end`;

/**
 * Drawn from the blocks' outer rings, never from a plan's cut area: a hole in it would show where
 * a hive or a sensitive resident is. A plan's name and notes are left out too.
 */
export async function readSprayings(db: Db, now: string, recentDays: number): Promise<Spraying[]> {
  const since = addMinutes(now, -recentDays * 24 * 60);
  const plans = await db
    .selectFrom('plans')
    .select(['id', 'status', 'kind', 'method', WHEN.as('at')])
    .select([
      sql<string | null>`(select name from materials where id = material_id)`.as('product'),
      sql<string | null>`(select epa_number from materials where id = material_id)`.as('epaNumber'),
    ])
    .where('isPublic', '=', true)
    .where('status', 'in', Object.keys(STATES) as (keyof typeof STATES)[])
    .where((eb) => eb.or([eb('status', '<>', 'completed'), eb(WHEN, '>=', since)]))
    .orderBy('at', (by) => by.desc().nullsLast())
    .$narrowType<{ status: keyof typeof STATES }>()
    .execute();
  const sprayings = [];
  for (const { status, ...plan } of plans) {
    const blocks = await db
      .selectFrom('planBlocks')
      .leftJoin('gapBlocks', 'gapBlocks.blockId', 'planBlocks.blockId')
      .innerJoin('sites', (join) => join.on('sites.id', '=', SHOWN_BLOCK))
      .leftJoin('zones', 'zones.id', 'sites.zoneId')
      .select(['sites.geometry', 'zones.name as zone'])
      .where('planId', '=', plan.id)
      .execute();
    const outlines = blocks.flatMap(({ geometry }) => withoutHoles(readArea(geometry)).coordinates);
    sprayings.push({
      ...plan,
      state: STATES[status],
      zones: unique(blocks.flatMap(({ zone }) => zone ?? [])).sort(),
      geometry: multiPolygon(outlines),
    });
  }
  return sprayings;
}

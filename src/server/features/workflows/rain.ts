import { sql } from 'kysely';
import { type RainyZone, type Workflow, workflowInput } from '../../../contract/workflows';
import { at, groupBy } from '../../../domain/arrays';
import { MOST_STOPS } from '../../../domain/rules/workflows';
import { count, truncate } from '../../../domain/text';
import { addDays, formatDay, localDate } from '../../../domain/time';
import { formatNumber, round } from '../../../domain/units';
import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { isPublished } from '../imports/queries';
import { readSettings } from '../settings/queries';
import { createWorkflow } from './operations';

const floodSitesOf = (db: Db, zoneId: number) =>
  db
    .selectFrom('sites')
    .where('zoneId', '=', zoneId)
    .where('active', '=', true)
    .where('kind', 'in', ['point', 'line'])
    .where(isPublished('sites'))
    .where(sql<boolean>`site_type_id in (select id from site_types where floods_after_rain)`);

/** Rain that a workflow has already answered does not count again. */
function wetGauges(db: Db, since: string) {
  return db
    .selectFrom('operations')
    .innerJoin('rainCollections', 'rainCollections.operationId', 'operations.id')
    .innerJoin('sites', 'sites.id', 'operations.siteId')
    .innerJoin('zones', 'zones.id', 'sites.zoneId')
    .leftJoin('users', (join) =>
      join.on(sql<boolean>`users.id = zones.technician_id and users.active`),
    )
    .select(['zones.id', 'zones.name', 'sites.name as gauge'])
    .select(['users.id as technicianId', 'users.name as technician'])
    .select([sql<number>`sum(inches)`.as('inches'), sql<string>`max(day)`.as('lastRainOn')])
    .where('operations.kind', '=', 'rainCollection')
    .where('operations.day', '>=', since)
    .where('operations.deletedAt', 'is', null)
    .where('inches', '>', 0)
    .where(
      sql<boolean>`not exists (select 1 from workflows
        where rain_zone_id = zones.id and workflows.created_at >= operations.created_at)`,
    )
    .groupBy(['zones.id', 'sites.id', 'users.id'])
    .orderBy(sql`sum(inches)`, 'desc')
    .orderBy('sites.id')
    .execute();
}

export async function readRainyZones(db: Db, now: string): Promise<RainyZone[]> {
  const { RAIN_INCHES, RAIN_DAYS, TIME_ZONE } = await readSettings(db);
  const gauges = (await wetGauges(db, addDays(localDate(now, TIME_ZONE), 1 - RAIN_DAYS)))
    .map((gauge) => ({ ...gauge, inches: round(gauge.inches, 4) }))
    .filter(({ inches }) => inches >= RAIN_INCHES);
  const zones = [];
  for (const [zoneId, own] of groupBy(gauges, ({ id }) => id)) {
    const counted = floodSitesOf(db, zoneId).select(sql<number>`count(*)`.as('floodSites'));
    zones.push({ ...at(own, 0), ...(await counted.executeTakeFirstOrThrow()) });
  }
  return zones;
}

async function firstFieldActionType(db: Db) {
  const types = db.selectFrom('actionTypes').select('id').where('active', '=', true);
  return (
    await types
      .where(sql<boolean>`is_field_work`)
      .orderBy('id')
      .executeTakeFirst()
  )?.id;
}

export async function createAfterRain(
  write: Write,
  { zoneId, userId }: { zoneId: number; userId: number | null },
): Promise<Workflow> {
  const { trx, actor, now } = write;
  await lockSection(trx, `rain ${zoneId}`);
  const zone = (await readRainyZones(trx, now)).find(({ id }) => id === zoneId);
  if (!zone)
    throw new Refusal('blocked', 'This zone has had no flooding rain that still needs a workflow.');
  if (zone.floodSites === 0)
    throw new Refusal('blocked', `${zone.name} has no site of a type that floods after rain.`);
  const actionTypeId = await firstFieldActionType(trx);
  if (!actionTypeId) throw new Refusal('blocked', 'No active action type is field work.');
  const sites = await floodSitesOf(trx, zoneId)
    .select('id')
    .orderBy('priorityRank')
    .orderBy('nextDueOn', (by) => by.asc().nullsLast())
    .orderBy('id')
    .limit(MOST_STOPS)
    .execute();
  const day = formatDay(zone.lastRainOn, await readSettings(trx));
  const leftOut = zone.floodSites - sites.length;
  const input = workflowInput.parse({
    name: `After rain, ${truncate(zone.name, 60)}, ${day}`,
    userId: userId ?? zone.technicianId ?? actor.id,
    actionTypeIds: [actionTypeId],
    siteIds: sites.map(({ id }) => id),
    notes: [
      `${formatNumber(zone.inches, 2)} in of rain at ${zone.gauge}.`,
      leftOut > 0 ? `Left out, as the least urgent: ${count(leftOut, 'flood site')}.` : '',
    ].join(' '),
  });
  return createWorkflow(write, input, zoneId);
}

import { sql } from 'kysely';
import type { FieldState } from '../../../contract/operations';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { partsOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { OPERATION_KINDS, OPERATIONS, whyNotOffered } from '../../../domain/rules/operations';
import { daysBetween, localDate } from '../../../domain/time';
import { toAcres, toFeet } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { isPublished } from '../imports/queries';
import { registryWarningsAt } from '../no-spray/warnings';
import { exclusionsNear } from '../overlays/queries';
import { readSettings } from '../settings/queries';
import { flagsOf } from '../sites/record-queries';
import { operationsAt } from './queries';

/** A site of any kind, as far as work at it depends on it. */
export function findFieldSite(db: Db, id: number) {
  return db
    .selectFrom('sites')
    .innerJoin('siteTypes', 'siteTypes.id', 'sites.siteTypeId')
    .leftJoin('siteSubTypes', 'siteSubTypes.id', 'sites.siteSubTypeId')
    .select(['sites.id', 'sites.name', 'sites.kind', 'sites.active', 'sites.siteTypeId'])
    .select(['acres', 'areaSquareMetres', 'billable', 'nextDueOn', 'siteTypes.name as siteType'])
    .select(['offersTreatment', 'offersLarvalSurveillance', 'offersTraps', 'offersLandingRate'])
    .select(['offersRainCollection', 'isImpoundment', 'west', 'south'])
    .select(
      sql<number | null>`coalesce(sites.inspection_days, site_sub_types.inspection_days,
        site_types.inspection_days)`.as('inspectionDays'),
    )
    .where('sites.id', '=', id)
    .where(isPublished('sites'))
    .executeTakeFirst();
}

export type FieldSite = NonNullable<Awaited<ReturnType<typeof findFieldSite>>>;

/** The exclusions that a point site lies in, or in the buffer of. */
export async function exclusionsAt(db: Db, site: FieldSite | null): Promise<string[]> {
  if (site?.kind !== 'point') return [];
  const position: Position = [site.west, site.south];
  return (await exclusionsNear(db, [...position, ...position], 0))
    .filter((one) => toFeet(distanceTo(position, partsOf(one.geometry))) <= one.bufferFeet)
    .map(({ name, overlayName }) => `This site is within the exclusion ${name} (${overlayName}).`);
}

/** A block has also been treated by the plans in which it is ticked as treated. */
function treatmentsOf(db: Db, siteId: number) {
  return db
    .selectFrom('operations')
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .where('deletedAt', 'is', null)
    .where(
      sql<boolean>`operations.id in (select id from operations where site_id = ${siteId}
        union all select operation_id from plan_blocks
          join treatments on treatments.plan_id = plan_blocks.plan_id
          join operations on operations.id = operation_id and site_id is null
          where block_id = ${siteId} and treated)`,
    );
}

export async function readFieldState(db: Db, id: number, now: string): Promise<FieldState> {
  const [site, settings] = [found(await findFieldSite(db, id), 'site', id), await readSettings(db)];
  const treated = treatmentsOf(db, id)
    .select(['startedAt', 'residualUntil'])
    .select(
      sql<string>`(select string_agg(material, ', ' order by id) from treatment_products
        where operation_id = operations.id)`.as('materials'),
    )
    .orderBy('startedAt', 'desc')
    .orderBy('operations.id', 'desc');
  const today = localDate(now, settings.TIME_ZONE);
  const latest = operationsAt(db, id).limit(1);
  const billed = latest.select('billableMinutes').where('billableMinutes', 'is not', null);
  const [treatments, exclusions, warnings, flags, lastAction, lastBilled] = await Promise.all([
    treated.execute(),
    exclusionsAt(db, site),
    registryWarningsAt(db, id, today),
    flagsOf(db, id),
    latest.select(['id', 'kind', 'startedAt', 'summary']).executeTakeFirst(),
    billed.executeTakeFirst(),
  ]);
  // A quick adulticide does not end the residual of a briquet that is still in the water.
  const residualUntil = treatments
    .flatMap((treatment) => treatment.residualUntil ?? [])
    .sort()
    .at(-1);
  return {
    ...site,
    acres: site.kind === 'block' ? toAcres(site.areaSquareMetres) : site.acres,
    exclusions: [...exclusions, ...warnings.map(({ text }) => text)],
    flags,
    offers: OPERATION_KINDS.filter(
      (kind) => OPERATIONS[kind].trait !== 'never' && !whyNotOffered(kind, site, settings),
    ),
    lastAction: lastAction ?? null,
    lastTreatedAt: treatments[0]?.startedAt ?? null,
    lastMaterial: treatments[0]?.materials ?? null,
    residualUntil: residualUntil ?? null,
    residualMaterial:
      treatments.find((one) => one.residualUntil === residualUntil)?.materials ?? null,
    residualDaysLeft: residualUntil ? Math.max(0, daysBetween(today, residualUntil)) : null,
    lastBillableMinutes: lastBilled?.billableMinutes ?? null,
  };
}

import { groupBy, sum } from '../../../domain/arrays';
import type { Db } from '../../db/tables';

/** A site, a block or a request's address, and how much of a treatment went there. */
export interface Place {
  siteId: number | null;
  zoneId: number | null;
  subZoneId: number | null;
  zone: string | null;
  countyId: number | null;
  county: string | null;
  share: number;
}

type Zoned = Pick<Place, 'siteId' | 'zoneId' | 'subZoneId'>;

const NOWHERE = { siteId: null, zoneId: null, subZoneId: null };

async function readPlanParts(db: Db) {
  const flown = db.selectFrom('treatments').select('planId');
  const zoned = ['planId', 'sites.id as siteId', 'zoneId', 'subZoneId'] as const;
  const blocks = await db
    .selectFrom('planBlocks')
    .innerJoin('sites', 'sites.id', 'blockId')
    .select([...zoned, 'treated', 'areaSquareMetres as size'])
    .where('planId', 'in', flown)
    .execute();
  const routes = await db
    .selectFrom('planRoutes')
    .innerJoin('sites', 'sites.id', 'routeId')
    .select([...zoned, 'lengthMetres as size'])
    .where('planId', 'in', flown)
    .execute();
  const [treated, planned, driven] = [blocks.filter((one) => one.treated), blocks, routes].map(
    (parts) =>
      groupBy<Zoned & { planId: number; size: number }, number>(parts, (one) => one.planId),
  );
  return (id: number) => treated?.get(id) ?? planned?.get(id) ?? driven?.get(id);
}

/**
 * A treatment of a whole plan is shared among its blocks by area. The county is the sub zone's,
 * the zone's, or the district's only one: census outlines are too coarse to decide a border.
 */
export async function readPlacer(db: Db) {
  const zones = await db.selectFrom('zones').select(['id', 'name', 'countyId']).execute();
  const counties = await db.selectFrom('counties').select(['id', 'name']).execute();
  const zoneById = new Map<number | null, (typeof zones)[number]>(
    zones.map((zone) => [zone.id, zone]),
  );
  const partsOf = await readPlanParts(db);
  function place({ siteId, zoneId, subZoneId }: Zoned, share: number): Place {
    const zone = zoneById.get(zoneId);
    const countyId = zoneById.get(subZoneId)?.countyId ?? zone?.countyId;
    const county = counties.find(({ id }) => id === countyId || counties.length === 1);
    return {
      ...{ siteId, zoneId, subZoneId, share },
      zone: zone?.name ?? null,
      countyId: county?.id ?? null,
      county: county?.name ?? null,
    };
  }
  return (treatment: Zoned & { planId: number | null }): Place[] => {
    if (treatment.siteId || !treatment.planId) return [place(treatment, 1)];
    const parts = partsOf(treatment.planId) ?? [{ ...NOWHERE, size: 1 }];
    const whole = sum(parts.map(({ size }) => size));
    return parts.map((part) => place(part, part.size / whole));
  };
}

import { type RawBuilder, sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import type { Collection, CollectionFilters } from '../../../contract/traps';
import { centreOf } from '../../../domain/geometry/box';
import { addDays } from '../../../domain/time';
import { withBox } from '../../db/columns';
import { allOf, compares, isInPeriod, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { readSettings } from '../settings/queries';
import { isAtSites } from '../sites/queries';

const USUAL_POOL_SIZE = 50;

export const isAboveThreshold = ({
  ACTION_THRESHOLD,
}: Settings) => sql<boolean>`(trap_nights > 0 and (
  trap_collections.females > cast(${ACTION_THRESHOLD} as double precision) * trap_nights
  or exists (select 1 from species where action_threshold is not null)
  and exists (select 1 from trap_counts join species on species.id = species_id
    where collection_id = trap_collections.id and trap_counts.females > action_threshold * trap_nights)))`;

export function selectCollections(db: Db, settings: Settings) {
  return db
    .selectFrom('trapCollections')
    .innerJoin('sites', 'sites.id', 'trapCollections.siteId')
    .innerJoin('trapTypes', 'trapTypes.id', 'trapCollections.trapTypeId')
    .selectAll('trapCollections')
    .select(['sites.name as site', 'sites.west', 'sites.south', 'sites.east', 'sites.north'])
    .select(['sites.zoneId', 'sites.subZoneId'])
    .select(['trapTypes.name as trapType', 'usualNights', 'trapTypes.colour'])
    .select([
      nameIn<string>('siteTypes', 'sites.siteTypeId').as('siteType'),
      nameIn('siteSubTypes', 'sites.siteSubTypeId').as('siteSubType'),
      nameIn('zones', 'sites.zoneId').as('zone'),
      nameIn('lureTypes', 'trapCollections.lureTypeId').as('lureType'),
      nameIn('trapConditions', 'trapConditionId').as('trapCondition'),
      nameIn('users', 'placedBy').as('placer'),
      nameIn('users', 'collectedBy').as('collector'),
      nameIn('users', 'identifiedBy').as('identifier'),
      sql<number | null>`1.0 * females / nullif(trap_nights, 0)`.as('perTrapNight'),
      isAboveThreshold(settings).$castTo<boolean | number>().as('isAboveThreshold'),
    ]);
}

type Stored = Awaited<ReturnType<ReturnType<typeof selectCollections>['executeTakeFirstOrThrow']>>;

export function toCollectionRow({ placer, collector, identifier, ...stored }: Stored) {
  const { status, placedOn, usualNights } = stored;
  return {
    ...stored,
    name: `${stored.trapType} at ${stored.site}`,
    position: centreOf(withBox(stored).box),
    dueOn: status === 'uncollected' && placedOn ? addDays(placedOn, usualNights ?? 1) : null,
    placedBy: placer,
    collectedBy: collector,
    identifiedBy: identifier,
    isAboveThreshold: Boolean(stored.isAboveThreshold),
  };
}

/** Every filter but the dates and the species, which a list and a total take differently. */
export function passesTrapFilters(filters: CollectionFilters, settings: Settings) {
  return allOf(
    isAtSites('trapCollections.siteId', filters),
    isOneOf('trapCollections.trapTypeId', filters.trapTypeIds),
    isOneOf('trapCollections.status', filters.statuses),
    compares('trapCollections.isMalfunction', '=', filters.malfunction),
    compares(isAboveThreshold(settings), '=', filters.aboveThreshold),
  );
}

export function isListedTrap(
  filters: CollectionFilters,
  settings: Settings,
  today: string,
): RawBuilder<boolean> {
  const { speciesIds, from, to, pastDays } = filters;
  const isDated = sql<boolean>`(${isInPeriod('collectedOn', filters, today)}
    or (collected_on is null and ${isInPeriod('placedOn', filters, today)}))`;
  return allOf(
    passesTrapFilters(filters, settings),
    (from ?? to ?? pastDays) ? isDated : undefined,
    speciesIds &&
      sql`exists (select 1 from trap_counts
        where collection_id = trap_collections.id and ${isOneOf('speciesId', speciesIds)})`,
  );
}

async function mostPerPool(db: Db): Promise<number> {
  const { rows } = await sql<{ most: number | null }>`select max(most_per_sample) as most
    from sample_types where active and source = 'mosquito'`.execute(db);
  return rows[0]?.most ?? USUAL_POOL_SIZE;
}

async function usualSpeciesIds(db: Db): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`select id from species where active and id in (
    select species_id from trap_counts order by collection_id desc limit 200) order by sort_key`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

export async function readCollection(db: Db, id: number): Promise<Collection> {
  const stored = await selectCollections(db, await readSettings(db))
    .where('trapCollections.id', '=', id)
    .executeTakeFirst();
  const row = toCollectionRow(found(stored, 'trap', id));
  const operations = await db
    .selectFrom('trapOperations')
    .innerJoin('operations', 'operations.id', 'operationId')
    .select(['id', 'kind', 'serviceRequestId'])
    .where('collectionId', '=', id)
    .where((eb) => eb.or([eb('deletedAt', 'is', null), eb('kind', '=', 'trapPlacement')]))
    .execute();
  const pools = await db
    .selectFrom('pools')
    .innerJoin('samples', 'samples.id', 'sampleId')
    .select(['id', 'name', 'size', 'status', 'speciesId'])
    .select(nameIn('species', 'speciesId').as('species'))
    .where('collectionId', '=', id)
    .orderBy('id')
    .execute();
  const counts = await db
    .selectFrom('trapCounts')
    .innerJoin('species', 'species.id', 'speciesId')
    .selectAll('trapCounts')
    .select(['name as species', 'isVector'])
    .where('collectionId', '=', id)
    .orderBy('sortKey')
    .execute();
  const placement = operations.find(({ kind }) => kind === 'trapPlacement');
  const pooledOf = (speciesId: number) =>
    pools.reduce((total, pool) => total + (pool.speciesId === speciesId ? pool.size : 0), 0);
  return {
    ...row,
    placementId: placement?.id ?? null,
    serviceRequestId: placement?.serviceRequestId ?? null,
    pickupId: operations.find(({ kind }) => kind === 'trapPickup')?.id ?? null,
    counts: counts.map((line) => ({ ...line, pooled: pooledOf(line.speciesId) })),
    pools,
    usualSpeciesIds: row.status === 'awaiting' ? await usualSpeciesIds(db) : [],
    mostPerPool: await mostPerPool(db),
  };
}

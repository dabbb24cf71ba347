import { type RawBuilder, sql } from 'kysely';
import type { FieldFilters, ReadingKind, ReadingTable } from '../../../contract/readings';
import type { OperationKind } from '../../../domain/rules/operations';
import { allOf, compares, isInPeriod, isOneOf, orPastWeek } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { isAtSites } from '../sites/queries';

export type FieldReading = Exclude<ReadingKind, 'trapCount'>;

interface Source {
  operation: OperationKind;
  join: (filters: FieldFilters) => RawBuilder<unknown>;
  /** Aggregates: a site's one figure, and the columns of its table. */
  value: string;
  columns: Record<string, string>;
  hasSpecies: boolean;
}

const STAGES = {
  '1st': 'instar1',
  '2nd': 'instar2',
  '3rd': 'instar3',
  '4th': 'instar4',
  Pupae: 'pupae',
};
const ALL_STAGES = `sum(${Object.values(STAGES)
  .map((stage) => `coalesce(${stage}, 0)`)
  .join(' + ')})`;

const SOURCES: Record<FieldReading, Source> = {
  larvalCount: {
    operation: 'larvalInspection',
    // An inspection that dipped and found nothing is a zero. One that could not dip is no reading.
    join: ({
      speciesIds,
    }) => sql`join larval_inspections as done on done.operation_id = operations.id
      and coalesce(dips, containers) > 0
      left join larval_counts as counts on counts.operation_id = operations.id
      and ${isOneOf('speciesId', speciesIds)}`,
    value: ALL_STAGES,
    columns: {
      ...Object.fromEntries(
        Object.entries(STAGES).map(([label, stage]) => [label, `sum(${stage})`]),
      ),
      Total: ALL_STAGES,
    },
    hasSpecies: true,
  },
  landingRate: {
    operation: 'landingRate',
    join: ({ speciesIds }) =>
      sql`join landing_rates on operation_id = operations.id and ${isOneOf('speciesId', speciesIds)}`,
    value: 'sum(landings) / sum(minutes)',
    columns: { Average: 'sum(landings) / sum(minutes)' },
    hasSpecies: true,
  },
  rain: {
    operation: 'rainCollection',
    join: () => sql`join rain_collections on operation_id = operations.id`,
    value: 'sum(inches)',
    columns: { Inches: 'sum(inches)' },
    hasSpecies: false,
  },
};

function readingsOf(kind: FieldReading, filters: FieldFilters, today: string) {
  const { operation, join } = SOURCES[kind];
  return sql`from operations ${join(filters)} where ${allOf(
    sql`deleted_at is null`,
    compares('operations.kind', '=', operation),
    isInPeriod('operations.day', orPastWeek(filters), today),
    isAtSites('operations.siteId', filters),
    filters.actionTypeIds &&
      sql`exists (select 1 from activities where activities.id = activity_id
        and ${isOneOf('actionTypeId', filters.actionTypeIds)})`,
  )}`;
}

export const fieldTotals = (kind: FieldReading, filters: FieldFilters, today: string) =>
  sql`select site_id, count(distinct operations.id) as records, ${sql.raw(SOURCES[kind].value)} as value
    ${readingsOf(kind, filters, today)} group by site_id`;

export async function fieldTable(
  db: Db,
  kind: FieldReading,
  filters: FieldFilters,
  today: string,
  namesSpecies: boolean,
): Promise<Omit<ReadingTable, 'site'>> {
  const { columns, hasSpecies } = SOURCES[kind];
  const isBySpecies = hasSpecies && namesSpecies;
  const figures = Object.values(columns).map((aggregate, index) => `${aggregate} as f${index}`);
  const species = isBySpecies ? '(select short_name from species where id = species_id)' : 'null';
  const { rows } = await sql<
    { day: string; species: string | null } & Record<`f${number}`, number | null>
  >`
    select day, ${sql.raw(species)} as species, ${sql.raw(figures.join())}
    ${readingsOf(kind, filters, today)}
    group by day ${sql.raw(isBySpecies ? ', species_id' : '')} order by day desc`.execute(db);
  return {
    columns: Object.keys(columns),
    rows: rows.map((row) => ({
      ...row,
      figures: figures.map((_, index) => row[`f${index}`] ?? null),
    })),
  };
}

import { sql } from 'kysely';
import type { ReadingTable } from '../../../contract/readings';
import type { Settings } from '../../../contract/settings';
import type { CollectionFilters } from '../../../contract/traps';
import { groupBy, sum, unique } from '../../../domain/arrays';
import { COUNT_KEYS, COUNT_LABELS } from '../../../domain/rules/traps';
import { allOf, isInPeriod, isOneOf, orPastWeek } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { passesTrapFilters } from '../traps/queries';

const isCounted = (filters: CollectionFilters, settings: Settings, today: string) =>
  allOf(
    sql`trap_nights > 0`,
    isInPeriod('collectedOn', orPastWeek(filters), today),
    passesTrapFilters(filters, settings),
  );

/** Species narrow the catch, and never the trap-nights: a trap that caught none of them counts. */
export function trapTotals(filters: CollectionFilters, settings: Settings, today: string) {
  const females = filters.speciesIds
    ? sql`(select coalesce(sum(females), 0) from trap_counts
        where collection_id = trap_collections.id and ${isOneOf('speciesId', filters.speciesIds)})`
    : sql`females`;
  // The plus keeps SQLite on the index of days. It would read every season in site order.
  return sql`select +site_id as site_id, count(*) as records, 1.0 * sum(${females}) / sum(trap_nights) as value
    from trap_collections where ${isCounted(filters, settings, today)} group by 1`;
}

/** Females by date and species, with a column for each type of trap and one for their total. */
export async function trapTable(
  db: Db,
  filters: CollectionFilters,
  settings: Settings,
  today: string,
): Promise<Omit<ReadingTable, 'site'>> {
  const lines = await db
    .selectFrom('trapCollections')
    .innerJoin('trapTypes', 'trapTypes.id', 'trapTypeId')
    .leftJoin('trapCounts', (join) =>
      join
        .onRef('collectionId', '=', 'trapCollections.id')
        .on(isOneOf('speciesId', filters.speciesIds)),
    )
    .leftJoin('species', 'species.id', 'speciesId')
    .select(['collectedOn', 'acronym', 'shortName', 'trapCounts.females'])
    .select(COUNT_KEYS.map((key) => `trapCounts.${key}` as const))
    .where(isCounted(filters, settings, today))
    .orderBy('collectedOn', 'desc')
    .orderBy('species.sortKey')
    .$narrowType<{ collectedOn: string }>()
    .execute();
  const types = unique(lines.map(({ acronym }) => acronym)).sort();
  const rows = [...groupBy(lines, ({ collectedOn }) => collectedOn)].flatMap(([day, ofDay]) => {
    const caught = ofDay.filter(({ shortName }) => shortName !== null);
    const bySpecies = groupBy(caught.length > 0 ? caught : ofDay, ({ shortName }) => shortName);
    return [...bySpecies].map(([species, own]) => {
      const figures = types.map((type) =>
        ofDay.some(({ acronym }) => acronym === type)
          ? sum(own.map(({ acronym, females }) => (acronym === type ? (females ?? 0) : 0)))
          : null,
      );
      const parts = COUNT_KEYS.map((key) => ({
        label: COUNT_LABELS[key],
        count: sum(own.map((line) => line[key] ?? 0)),
      })).filter(({ count }) => count > 0);
      return {
        day,
        species: species ?? 'None',
        figures: [...figures, sum(figures.map(Number))],
        parts,
      };
    });
  });
  return { columns: [...types, 'T'], rows };
}

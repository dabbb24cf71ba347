import { type RawBuilder, sql } from 'kysely';
import type { AnalysisQuery } from '../../../contract/analysis';
import { BASELINE_YEARS } from '../../../domain/statistics/abundance';
import type { SizeClass } from '../../../domain/statistics/infection-rate';
import { allOf, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { isAtSites } from '../sites/queries';

/** The sums beneath an analysis. Each row's `key` is its week, zone or trap type, or else 0. */

export type Question = AnalysisQuery & Record<'year' | 'fromWeek' | 'toWeek', number>;

const rowsOf = async <Row>(db: Db, query: RawBuilder<Row>) => (await query.execute(db)).rows;

function keyOf({ by }: Question, siteColumn: string) {
  const zone = sql`(select zone_id from sites where sites.id = ${sql.ref(siteColumn)})`;
  return {
    week: sql`mmwr_week`,
    zone: sql`coalesce(${zone}, 0)`,
    trapType: sql`coalesce(trap_type_id, 0)`,
    species: sql`0 * mmwr_year`,
  }[by];
}

const isAsked = (question: Question, siteColumn: string, firstYear: number) =>
  allOf(
    sql`mmwr_year between ${firstYear} and ${question.year}`,
    sql`mmwr_week between ${question.fromWeek} and ${question.toWeek}`,
    isAtSites(siteColumn, question),
    isOneOf('trapTypeId', question.trapTypeIds),
  );

const SITE = 'trapCollections.siteId';
const isFair = (question: Question, firstYear: number) =>
  sql`trap_nights > 0 and ${isAsked(question, SITE, firstYear)}`;

interface Caught {
  year: number;
  key: number;
  females: number;
  males: number;
}

/** Trap-nights, and everything caught in them, for the year and the five before. */
export function readEffort(db: Db, question: Question) {
  return rowsOf(
    db,
    sql<Caught & { trapNights: number }>`select mmwr_year as year, ${keyOf(question, SITE)} as key,
      sum(trap_nights) as trap_nights, sum(females) as females, sum(males) as males
      from trap_collections where ${isFair(question, question.year - BASELINE_YEARS)} group by 1, 2`,
  );
}

/** The catch of some species, or of each. The cross join keeps SQLite on the season's index. */
export function readCatch(db: Db, question: Question, firstYear: number, speciesIds?: number[]) {
  return rowsOf(
    db,
    sql<Caught & { speciesId: number }>`select mmwr_year as year, ${keyOf(question, SITE)} as key,
      species_id, sum(counts.females) as females, coalesce(sum(counts.males), 0) as males
      from trap_collections cross join trap_counts as counts
      where collection_id = trap_collections.id and ${isFair(question, firstYear)}
        and ${isOneOf('speciesId', speciesIds)}
      group by 1, 2, 3`,
  );
}

/** Pools that have a final result for the pathogen. A pending one is not a negative. */
export function readTested(db: Db, question: Question, pathogenId: number) {
  return rowsOf(
    db,
    sql<SizeClass & { key: number; speciesId: number }>`
      select ${keyOf(question, 'samples.siteId')} as key, species_id, size, count(*) as count,
        sum(case when result = 'positive' then 1 else 0 end) as positive
      from pools cross join sample_tests cross join samples
      where sample_tests.sample_id = pools.sample_id and samples.id = pools.sample_id
        and pathogen_id = ${pathogenId} and is_final and ${isOneOf('speciesId', question.speciesIds)}
        and ${isAsked(question, 'samples.siteId', question.year)}
      group by 1, 2, 3`,
  );
}

/** The pathogen asked for, or else the one that most of the latest tests were for. */
export async function readPathogen(db: Db, id: number | undefined) {
  const usual = sql<number>`(select pathogen_id
    from (select pathogen_id from sample_tests order by id desc limit 200) as latest
    group by pathogen_id order by count(*) desc, pathogen_id limit 1)`;
  return db
    .selectFrom('pathogens')
    .select(['id', 'acronym'])
    .where('id', '=', id ?? usual)
    .executeTakeFirst();
}

export async function readFirstYear(db: Db): Promise<number | null> {
  const { rows } = await sql<{ year: number | null }>`select min(year) as year from (
    select min(mmwr_year) as year from trap_collections
    union all select min(mmwr_year) from pools) as firsts`.execute(db);
  return rows[0]?.year ?? null;
}

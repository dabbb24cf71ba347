import { sql } from 'kysely';
import { sum } from '../../../domain/arrays';
import { SOURCE_LABELS } from '../../../domain/rules/samples';
import { infectionRate, perThousand } from '../../../domain/statistics/infection-rate';
import { allOf, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/names';
import { isAtSites } from '../sites/queries';
import {
  type Asked,
  type Compile,
  day,
  figure,
  type Group,
  grouped,
  linkTo,
  tableOf,
  tally,
  words,
} from './report';

const isCounted = (asked: Asked) =>
  allOf(
    sql`trap_nights > 0 and collected_on between ${asked.from} and ${asked.to}`,
    isAtSites('trapCollections.siteId', asked),
    isOneOf('trapTypeId', asked.trapTypeIds),
  );

const aTrapNight = (females: number, trapNights: number) =>
  trapNights > 0 ? females / trapNights : null;

async function trapTables(db: Db, asked: Asked) {
  const ofSpecies = sql`(select coalesce(sum(females), 0) from trap_counts
    where collection_id = trap_collections.id and ${isOneOf('speciesId', asked.speciesIds)})`;
  const effort = await db
    .selectFrom('trapCollections')
    .innerJoin('sites as places', 'places.id', 'siteId')
    .select([
      ...(['zoneId', 'trapTypeId'] as const),
      nameIn('zones', 'places.zoneId').as('zone'),
      nameIn('trapTypes', 'trapTypeId').as('trapType'),
      sql<number>`count(*)`.as('collections'),
      sql<number>`sum(trap_nights)`.as('trapNights'),
      sql<number>`sum(${asked.speciesIds ? ofSpecies : sql`females`})`.as('females'),
    ])
    .where(isCounted(asked))
    .groupBy(['zoneId', 'trapTypeId'])
    .execute();
  const { rows: caught } = await sql<{ id: number; name: string; females: number; males: number }>`
    select species_id as id, ${nameIn('species', 'speciesId')} as name,
      sum(counts.females) as females, coalesce(sum(counts.males), 0) as males
    from trap_collections cross join trap_counts as counts
    where collection_id = trap_collections.id and ${isCounted(asked)}
      and ${isOneOf('speciesId', asked.speciesIds)}
    group by species_id order by 3 desc, 1`.execute(db);
  const nights = sum(effort.map(({ trapNights }) => trapNights));
  const traps = (more: object) => linkTo('/trap-collections', { ...asked, ...more });
  return [
    tableOf(caught, {
      key: 'species',
      title: 'Catch by species',
      note: 'Broken traps and catches that are not yet counted are left out.',
      columns: {
        species: words('Species', (row) => row.name),
        females: tally('Females', (row) => row.females),
        males: tally('Males', (row) => row.males),
        abundance: figure('Females a trap-night', (row) => aTrapNight(row.females, nights), {
          decimals: 2,
          adds: true,
        }),
      },
      records: ({ id }) => traps({ speciesIds: id }),
    }),
    tableOf(
      grouped(effort, (row) => [row.zone, row.trapType]).map(([row]) => row),
      {
        key: 'zones',
        title: 'Trapping by zone and trap type',
        columns: {
          zone: words('Zone', (row) => row.zone, { ifEmpty: 'No zone' }),
          trapType: words('Trap type', (row) => row.trapType),
          collections: tally('Collections', (row) => row.collections),
          trapNights: tally('Trap-nights', (row) => row.trapNights),
          females: tally('Females', (row) => row.females),
          abundance: figure('Females a trap-night', (row) =>
            aTrapNight(row.females, row.trapNights),
          ),
        },
        records: ({ zoneId, trapTypeId }) =>
          zoneId ? traps({ zoneIds: zoneId, trapTypeIds: trapTypeId }) : null,
      },
    ),
  ];
}

/** Tests that decided their sample. A pending or inconclusive one never does. */
export const selectFinalTests = (db: Db, asked: Asked) =>
  db
    .selectFrom('samples')
    .innerJoin('sampleTests', 'sampleTests.sampleId', 'samples.id')
    .leftJoin('pools', 'pools.sampleId', 'samples.id')
    .where('isFinal', '=', true)
    .where('collectedOn', '>=', asked.from)
    .where('collectedOn', '<=', asked.to)
    .where(isAtSites('samples.siteId', asked))
    .where(isOneOf('speciesId', asked.speciesIds))
    .where(isOneOf('trapTypeId', asked.trapTypeIds));

export async function testTable(db: Db, asked: Asked) {
  const classes = await selectFinalTests(db, asked)
    .select(['source', 'size', 'speciesId'])
    .select([
      nameIn('pathogens', 'pathogenId').as('agent'),
      nameIn('species', 'speciesId').as('species'),
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(case when result = 'positive' then 1 else 0 end)`.as('positive'),
    ])
    .groupBy(['source', 'pathogenId', 'speciesId', 'size'])
    .execute();
  type Classes = Group<(typeof classes)[number]>;
  const rateOf = (own: Classes) =>
    infectionRate(own.flatMap(({ size, ...rest }) => (size ? { ...rest, size } : [])));
  const rate = (label: string, key: 'firth' | 'lower' | 'upper') =>
    figure<Classes>(label, (own) => perThousand(rateOf(own)?.[key]), { decimals: 2 });
  return tableOf(
    grouped(classes, (row) => [row.agent, row.source, row.species]),
    {
      key: 'tests',
      title: 'Samples tested',
      note: 'By the day of collection. A sample counts once for each agent with a final result.',
      columns: {
        agent: words('Agent', ([row]) => row.agent),
        source: words('Sample', ([row]) => SOURCE_LABELS[row.source]),
        species: words('Species', ([row]) => row.species),
        tested: tally('Tested', (own) => sum(own.map(({ count }) => count))),
        positive: tally('Positive', (own) => sum(own.map(({ positive }) => positive))),
        mosquitoes: tally('Mosquitoes', (own) => rateOf(own)?.mosquitoes ?? null, { adds: false }),
        rate: rate('Infected per 1,000 (Firth)', 'firth'),
        lower: rate('Lower 95%', 'lower'),
        upper: rate('Upper 95%', 'upper'),
      },
      records: ([{ source, speciesId }]) =>
        source === 'mosquito' ? linkTo('/pools', { ...asked, speciesIds: speciesId }) : null,
    },
  );
}

async function positiveTable(db: Db, asked: Asked) {
  const positives = await selectFinalTests(db, asked)
    .leftJoin('sites as places', 'places.id', 'samples.siteId')
    .select(['samples.id', 'samples.name', 'source', 'collectedOn', 'testedOn'])
    .select([
      'places.name as site',
      nameIn('zones', 'places.zoneId').as('zone'),
      nameIn('pathogens', 'pathogenId').as('agent'),
      nameIn('species', 'speciesId').as('species'),
    ])
    .where('result', '=', 'positive')
    .orderBy('collectedOn')
    .orderBy('samples.id')
    .execute();
  return tableOf(positives, {
    key: 'positives',
    title: 'Positive results',
    columns: {
      sample: words('Sample', (row) => row.name),
      source: words('Kind', (row) => SOURCE_LABELS[row.source]),
      species: words('Species', (row) => row.species),
      agent: words('Agent', (row) => row.agent),
      site: words('Site', (row) => row.site),
      zone: words('Zone', (row) => row.zone),
      collectedOn: day('Collected', (row) => row.collectedOn),
      testedOn: day('Tested', (row) => row.testedOn),
    },
    records: ({ id }) => linkTo('/samples', { ids: id }),
  });
}

export const surveillance: Compile = async ({ db }, asked) => ({
  tables: [
    ...(await trapTables(db, asked)),
    await testTable(db, asked),
    await positiveTable(db, asked),
  ],
});

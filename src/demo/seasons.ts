import type { Insertable } from 'kysely';
import { at, chunk } from '../domain/arrays';
import { blankCount } from '../domain/pasted-counts';
import { sampleCode } from '../domain/rules/samples';
import { femalesIn, trapNightsOf } from '../domain/rules/traps';
import { addDays } from '../domain/time';
import { nameColumns } from '../server/db/columns';
import { insertMany, insertReturningIds } from '../server/db/insert-many';
import type { Tables } from '../server/db/tables';
import { totalsOf, weekColumns } from '../server/features/traps/operations';
import { seeded } from './random';
import type { Stage } from './stage';

/** Six seasons of weekly trapping and testing, as they would be brought in from an earlier system. */

const WEEKS = 312;
export const LAST_COLLECTED_DAYS_AGO = 4;
/** How each season ran against the usual, the latest first. */
const SEASONS = [1.25, 0.8, 1.1, 1.45, 0.7, 1];
/** Females in a usual trap at the height of summer. Every trap catches the first two. */
const SPECIES = {
  'Culex nigripalpus': 46,
  'Culex quinquefasciatus': 15,
  'Aedes taeniorhynchus': 17,
  'Psorophora columbiae': 9,
  'Anopheles crucians': 6,
  'Aedes aegypti': 3,
  'Mansonia titillans': 5,
  'Aedes vexans': 4,
};

export interface TrapSite {
  id: number;
  longitude: number;
  latitude: number;
  /** One of the few where the virus is this week. Its latest pools are left to the lab. */
  isInCluster: boolean;
  isTested: boolean;
}

const nearness = (week: number, peak: number, width: number) =>
  Math.exp(-(((week - peak) / width) ** 2));

async function readIds({ idOf }: Stage) {
  const species = [];
  for (const [name, usual] of Object.entries(SPECIES))
    species.push({ id: await idOf('species', name), usual });
  return {
    species,
    trapTypes: [
      await idOf('trapTypes', 'Carbon dioxide trap'),
      await idOf('trapTypes', 'Gravid trap'),
    ],
    working: await idOf('trapConditions', 'Working'),
    broken: await idOf('trapConditions', 'Fan stopped'),
    assay: {
      pathogenId: await idOf('pathogens', 'West Nile virus'),
      testingMethodId: await idOf('testingMethods', 'Real-time RT-PCR'),
    },
    testingLabId: await idOf('testingLabs', 'District laboratory'),
  };
}

export async function addSeasons(stage: Stage, sites: TrapSite[]): Promise<void> {
  const { trx, actor } = stage.as('lab', 0);
  const [ids, random, numbers] = [await readIds(stage), seeded(1999), new Map<number, number>()];
  const traps = sites.map((site, index) => ({
    site,
    trapTypeId: at(ids.trapTypes, Number(index % 4 === 3)),
    richness: random.between(0.35, 1.5),
    species: [0, 1, ...[0, 1, 2].map((next) => 2 + ((index + next) % 6))].map((own) =>
      at(ids.species, own),
    ),
  }));

  function collectWeek(weeksAgo: number) {
    const collectedOn = stage.day(LAST_COLLECTED_DAYS_AGO + 7 * weeksAgo);
    const [placedOn, sentOn, testedOn] = [-1, 1, 2].map((days) => addDays(collectedOn, days)) as [
      string,
      string,
      string,
    ];
    const week = weekColumns(collectedOn);
    const season = at(SEASONS, Math.floor(weeksAgo / 52));
    const level = season * (0.05 + nearness(week.mmwrWeek, 30, 9)) * random.between(0.75, 1.25);
    const infected = 0.004 * season ** 2 * nearness(week.mmwrWeek, 35, 5);
    return traps.map(({ site, trapTypeId, richness, species }) => {
      const isHot = site.isInCluster && weeksAgo === 0;
      const isMalfunction = !isHot && random.chance(0.012);
      const counts = (
        isMalfunction || (!isHot && level < 0.08 && random.chance(0.01)) ? [] : species
      ).map(({ id, usual }) => {
        const mixed = Math.ceil(
          usual * (isHot ? Math.max(2.4, level) : level * richness) * random.between(0.5, 1.5),
        );
        const line = {
          ...blankCount(id),
          mixed,
          males: Math.floor(mixed * random.between(0, 0.2)),
        };
        return { ...line, females: femalesIn(line) };
      });
      const outing = { status: 'identified' as const, traps: 1, nights: 1, isMalfunction };
      const [vector] = counts;
      const isPooled = site.isTested && vector && !isHot && (level > 0.3 || weeksAgo === 0);
      const size = isPooled ? Math.min(50, vector.females) : 0;
      return {
        ...{ site, counts, sentOn, testedOn, size },
        isPositive: weeksAgo > 2 && random.chance(1 - (1 - infected) ** size),
        row: {
          ...{
            ...outing,
            ...week,
            ...totalsOf(counts),
            siteId: site.id,
            trapTypeId,
            placedOn,
            collectedOn,
          },
          trapConditionId: isMalfunction ? ids.broken : ids.working,
          trapNights: trapNightsOf(outing),
          identifiedBy: actor.id,
        },
      };
    });
  }

  type Outing = ReturnType<typeof collectWeek>[number] & { collectionId: number };
  function sampleOf({ site, row, sentOn, isPositive }: Outing): Insertable<Tables['samples']> {
    const year = Number(row.collectedOn.slice(0, 4));
    const number = (numbers.get(year) ?? 0) + 1;
    numbers.set(year, number);
    return {
      ...nameColumns(sampleCode('mosquito', year, number)),
      ...{ source: 'mosquito', year, number, sentOn, testingLabId: ids.testingLabId },
      ...{ siteId: site.id, longitude: site.longitude, latitude: site.latitude },
      status: isPositive ? 'positive' : 'negative',
      speciesId: at(ids.species, 0).id,
      collectedOn: row.collectedOn,
    };
  }

  async function addPools(pooled: Outing[]) {
    const sampleIds = await insertReturningIds(trx, 'samples', pooled.map(sampleOf));
    const pools = pooled.map((outing, index) => ({ ...outing, sampleId: at(sampleIds, index) }));
    await insertMany(
      trx,
      'pools',
      pools.map(({ sampleId, collectionId, size, row: { trapTypeId, mmwrYear, mmwrWeek } }) => ({
        sampleId,
        collectionId,
        size,
        trapTypeId,
        mmwrYear,
        mmwrWeek,
      })),
    );
    await insertMany(
      trx,
      'sampleTests',
      pools.map(({ sampleId, testedOn, isPositive }) => ({
        ...{ ...ids.assay, sampleId, testedOn, isFinal: true },
        result: isPositive ? ('positive' as const) : ('negative' as const),
        value: isPositive ? Math.round(random.between(190, 330)) / 10 : null,
      })),
    );
    await insertMany(
      trx,
      'positiveResponses',
      pools
        .filter(({ isPositive }) => isPositive)
        .map(({ sampleId, testedOn }) => ({
          ...{ ...ids.assay, sampleId, testedOn, status: 'completed' as const, radiusMiles: 0.5 },
          adultResponse: 'trapping' as const,
          completedOn: addDays(testedOn, 7),
        })),
    );
  }

  const oldestFirst = Array.from({ length: WEEKS }, (_, index) => WEEKS - 1 - index);
  for (const weeks of chunk(oldestFirst, 26)) {
    const collected = weeks.flatMap(collectWeek);
    const collectionIds = await insertReturningIds(
      trx,
      'trapCollections',
      collected.map(({ row }) => row),
    );
    const outings = collected.map((outing, index) => ({
      ...outing,
      collectionId: at(collectionIds, index),
    }));
    await insertMany(
      trx,
      'trapCounts',
      outings.flatMap(({ collectionId, counts }) =>
        counts.map(({ speciesId, mixed, males, females }) => ({
          collectionId,
          speciesId,
          mixed,
          males,
          females,
        })),
      ),
    );
    await addPools(outings.filter(({ size }) => size > 0));
  }
}

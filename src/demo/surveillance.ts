import { sql } from 'kysely';
import { deadBirdInput } from '../contract/dead-birds';
import { batchPickup, batchPlacement } from '../contract/traps';
import { at } from '../domain/arrays';
import { distanceMetres } from '../domain/geometry/measure';
import type { TestResult } from '../domain/rules/samples';
import { reportDeadBird } from '../server/features/dead-birds/operations';
import { splitIntoPools } from '../server/features/pools/operations';
import { submitSamples } from '../server/features/samples/operations';
import { addResults } from '../server/features/samples/results';
import { bleedFlock, createFlock } from '../server/features/sentinels/operations';
import { sitesOfKind } from '../server/features/sites/queries';
import { collectTraps, placeTraps } from '../server/features/traps/rounds';
import type { DemoSize } from '../server/services/services';
import { addSeasons, LAST_COLLECTED_DAYS_AGO, type TrapSite } from './seasons';
import { asPoint, shifted } from './shapes';
import type { Stage } from './stage';
import { TOWNS } from './towns';
import { shiftOf } from './working-days';

/** With five species a trap a week, these make 30,000 and 1,000,000 rows of counts. */
const TRAPS = { small: 20, large: 655 };
const CLUSTER = 3;
const TOWN = at(TOWNS, 0);

/** The first township's coded sites, nearest to its main town first, and then others evenly. */
async function chooseSites({ as }: Stage, size: DemoSize): Promise<TrapSite[]> {
  const points = sitesOfKind(as('lab', 0).trx, 'point')
    .select(['id', 'west as longitude', 'south as latitude'])
    .where('active', '=', true)
    .orderBy('id');
  const away = ({ longitude, latitude }: Pick<TrapSite, 'longitude' | 'latitude'>) =>
    distanceMetres([longitude, latitude], asPoint(TOWN.centre).coordinates);
  const coded = await points.where('vectorSurvCode', 'is not', null).limit(TRAPS.small).execute();
  const others = await points
    .where(sql<boolean>`id > 6000 and id % 360 = 0`)
    .limit(TRAPS[size] - TRAPS.small)
    .execute();
  return [...coded.sort((a, b) => away(a) - away(b)), ...others].map((site, index) => ({
    ...site,
    isInCluster: index < CLUSTER,
    isTested: index < TRAPS.small ? index % 4 !== 3 : index % 6 === 0,
  }));
}

/** Gives the way to send samples to the lab and, a day later, to enter their results. */
async function laboratoryOf({ as, day, idOf }: Stage) {
  const testingLabId = await idOf('testingLabs', 'District laboratory');
  const pathogenId = await idOf('pathogens', 'West Nile virus');
  return async (daysAgo: number, method: string, samples: [id: number, result?: TestResult][]) => {
    const sampleIds = samples.map(([id]) => id);
    await submitSamples(as('lab', daysAgo + 1, '15:00'), {
      sampleIds,
      testingLabId,
      sentOn: day(daysAgo + 1),
    });
    const test = {
      pathogenId,
      testingMethodId: await idOf('testingMethods', method),
      testedOn: day(daysAgo),
    };
    const results = samples.flatMap(([sampleId, result]) =>
      result ? [{ ...test, sampleId, result, value: null }] : [],
    );
    await addResults(as('lab', daysAgo, '14:00'), results);
  };
}

type Test = Awaited<ReturnType<typeof laboratoryOf>>;
const PCR = 'Real-time RT-PCR';

async function addCluster(stage: Stage, test: Test, sites: TrapSite[]): Promise<void> {
  const write = stage.as('lab', LAST_COLLECTED_DAYS_AGO - 1);
  const speciesId = await stage.idOf('species', 'Culex nigripalpus');
  for (const site of sites.slice(0, CLUSTER)) {
    const { id, females } = await write.trx
      .selectFrom('trapCollections')
      .innerJoin('trapCounts', 'collectionId', 'id')
      .select(['id', 'trapCounts.females'])
      .where('siteId', '=', site.id)
      .where('speciesId', '=', speciesId)
      .orderBy('id', 'desc')
      .executeTakeFirstOrThrow();
    const lines = [{ speciesId, mosquitoes: Math.min(150, females) }];
    const { sampleIds } = await splitIntoPools(write, id, { lines, mostPerPool: 50 });
    await test(
      1,
      PCR,
      sampleIds.map((own, index) => (index === 0 ? [own, 'positive'] : [own])),
    );
  }
}

async function addBirds(stage: Stage, test: Test, sites: TrapSite[]): Promise<void> {
  const { as, day, idOf } = stage;
  for (const [index, name] of ['Town coop', 'Prairie coop'].entries()) {
    const bands = [1, 2, 3].map((bird) => String(4100 + 10 * index + bird));
    const input = {
      name,
      bands,
      siteId: at(sites, 3 + 9 * index).id,
      year: Number(day(5).slice(0, 4)),
      notes: '',
    };
    const { id } = await createFlock(as('lab', 40), input);
    for (const daysAgo of [19, 5]) {
      const { samples } = await bleedFlock(as('lab', daysAgo), id, { bledOn: day(daysAgo), bands });
      const fresh = samples.filter(({ status }) => status === 'unsent');
      if (index === 1 && daysAgo === 5) continue;
      await test(
        daysAgo - 3,
        'ELISA',
        fresh.map((sample, bird) => [
          sample.id,
          daysAgo === 5 && bird === 1 ? 'positive' : 'negative',
        ]),
      );
    }
  }
  const birds = [
    [26, 'Cyanocitta cristata', 'negative'],
    [5, 'Corvus ossifragus', 'positive'],
    [1, 'Corvus brachyrhynchos', undefined],
  ] as const;
  for (const [index, [daysAgo, species, result]] of birds.entries()) {
    const street = at(TOWN.streets, 5 + 3 * index);
    const [longitude, latitude] = asPoint(
      shifted(at(street.path, 0), [12, 420 + 300 * index]),
    ).coordinates;
    const input = deadBirdInput.parse({
      ...{ longitude, latitude, collectedOn: day(daysAgo) },
      address: `${520 + 300 * index} ${street.name}, ${TOWN.name}`,
      speciesId: await idOf('species', species),
      surroundingId: await idOf('surroundings', 'Yard'),
    });
    const { id } = await reportDeadBird(as('dispatcher', daysAgo), input);
    if (result) await test(daysAgo - 2, PCR, [[id, result]]);
  }
}

/** Extra traps that were set around the cluster: some are back and uncounted, and some still out. */
async function addRounds(stage: Stage, sites: TrapSite[]): Promise<void> {
  const round = async (daysAgo: number) => ({
    activityId: await shiftOf(stage, 'technician', daysAgo, 'Trapping'),
  });
  const placement = batchPlacement.parse({
    ...(await round(5)),
    startedAt: stage.time(5, '14:00'),
    siteIds: sites.slice(CLUSTER + 1, CLUSTER + 4).map(({ id }) => id),
    trapTypeId: await stage.idOf('trapTypes', 'BG-Sentinel'),
    lureTypeId: await stage.idOf('lureTypes', 'BG-Lure'),
  });
  const { collectionIds } = await placeTraps(stage.as('technician', 5, '14:00'), placement);
  const pickup = batchPickup.parse({
    ...(await round(2)),
    startedAt: stage.time(2, '14:00'),
    items: collectionIds.map((collectionId) => ({ collectionId })),
    placesAgain: true,
  });
  await collectTraps(stage.as('technician', 2, '14:00'), pickup);
}

export async function addSurveillance(stage: Stage, size: DemoSize): Promise<void> {
  const [sites, test] = [await chooseSites(stage, size), await laboratoryOf(stage)];
  await addSeasons(stage, sites);
  await addCluster(stage, test, sites);
  await addBirds(stage, test, sites);
  await addRounds(stage, sites);
}

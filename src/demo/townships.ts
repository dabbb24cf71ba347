import { at } from '../domain/arrays';
import { zonePlacer } from '../domain/zones';
import { nameColumns } from '../server/db/columns';
import { insertSites, type NewSite } from '../server/features/sites/operations';
import { sitesOfKind } from '../server/features/sites/queries';
import { shapeColumns } from '../server/features/sites/shape-columns';
import { readZoneShapes } from '../server/features/zones/queries';
import type { SiteKind } from '../contract/sites';
import { validShape } from '../server/records/valid-shape';
import { addScenery } from './geography';
import { HALF_HEIGHT, HALF_WIDTH, layOutLandscape } from './landscape';
import { FARM_NAMES, WILD_NAMES } from './names';
import { addRoll } from './parcels';
import { addPointSites, typeFinder } from './point-sites';
import { asArea, type Spot } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

/** The large demo is the small one, with 24 more townships of its size around it. */

const TOTALS = { point: 250_000, block: 5000 };

/** Columns and rows from the first township. The grid bends to keep off the coast and the big lake. */
const PLACES = [-2, -1, 0, 1, 2]
  .flatMap((row) => [-1, 0, 1, 2, 3].map((column): Spot => [column, row]))
  .filter(([column, row]) => column !== 0 || row !== 0)
  .map(([column, row]): Spot => (column === 3 && row === 2 ? [-1, 3] : [column, row]));

const TOWN_ENDINGS = ['Springs', 'Junction', 'Landing', 'Corner'];
const STRIPS = ['West', 'Middle West', 'Middle East', 'East'];

/** Neighbours mirror one another, so that roads and rivers carry on across their borders. */
function layOutTownship({ random }: Stage, name: string, [column, row]: Spot) {
  const move = ([x, y]: Spot): Spot => [
    (column % 2 ? -x : x) + 2 * column * HALF_WIDTH,
    (row % 2 ? -y : y) + 2 * row * HALF_HEIGHT,
  ];
  const lines = (items: { name: string; path: Spot[] }[]) =>
    items.map((item) => ({ ...item, path: item.path.map(move) }));
  const land = layOutLandscape(random);
  const strips = column % 2 ? STRIPS.toReversed() : STRIPS;
  const corners: Spot[] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return {
    outline: corners.map(([x, y]) => move([x * HALF_WIDTH, y * HALF_HEIGHT])),
    subZones: land.zones.map(({ outline }, index) => ({
      name: `${name} ${at(strips, index)}`,
      outline: outline.map(move),
    })),
    rivers: lines(land.rivers),
    roads: lines(land.roads),
    highways: lines(land.highways),
    lakes: land.lakes.map(({ outline }) => ({ name: `${name} Lake`, outline: outline.map(move) })),
    tracts: land.tracts.map((tract) => ({
      ...tract,
      name: `${name} ${tract.name}`,
      rings: tract.rings.map((ring) => ring.map(move)),
    })),
    towns: TOWNS.map((town, index) => {
      const own = `${name} ${at(TOWN_ENDINGS, index)}`;
      return {
        name: own,
        centre: move(town.centre),
        radius: town.radius,
        outline: town.outline.map(move),
        streets: lines(town.streets),
        quarters: town.neighbourhoods.map((quarter) => ({
          name: quarter.name.replace(town.name, own),
          siteType: 'Residential',
          siteSubType: 'Urban',
          rings: [quarter.outline.map(move)],
        })),
      };
    }),
  };
}

async function addTownshipBlocks(
  { as, time, user }: Stage,
  township: ReturnType<typeof layOutTownship>,
  count: number,
) {
  const write = as('planner', FOUNDED_DAYS_AGO);
  const [typed, place] = [await typeFinder(write.trx), zonePlacer(await readZoneShapes(write.trx))];
  const all = [...township.towns.flatMap((town) => town.quarters), ...township.tracts];
  const blocks = all.slice(0, count).map(({ name, siteType, siteSubType, rings }): NewSite => {
    const geometry = validShape(asArea(...rings));
    return {
      kind: 'block',
      ...nameColumns(name),
      ...typed(siteType, siteSubType),
      ...shapeColumns(geometry, place(geometry)),
      approval: 'approved',
      submittedAt: write.now,
      submittedBy: write.actor.id,
      decidedAt: time(FOUNDED_DAYS_AGO - 1),
      decidedBy: user('supervisor').id,
    };
  });
  await insertSites(write, blocks);
}

export async function addTownships(stage: Stage): Promise<void> {
  const { add, as, day, idOf, random, user } = stage;
  const write = as('administrator', FOUNDED_DAYS_AGO);
  const names = [...FARM_NAMES, ...WILD_NAMES];
  for (const [index, place] of PLACES.entries()) {
    const shareOf = async (kind: SiteKind & keyof typeof TOTALS) => {
      const counted = sitesOfKind(write.trx, kind).select((eb) =>
        eb.fn.countAll<number>().as('total'),
      );
      const { total } = await counted.executeTakeFirstOrThrow();
      return Math.ceil((TOTALS[kind] - total) / (PLACES.length - index));
    };
    const name = at(names, index);
    const township = layOutTownship(stage, name, place);
    const segmentId = await idOf(
      'segments',
      place[0] < 1 ? 'Western division' : 'Eastern division',
    );
    const parentId = await add('zones', {
      name: `${name} Zone`,
      segmentId,
      technicianId: user('technician').id,
      geometry: asArea(township.outline),
    });
    for (const { name: own, outline } of township.subZones)
      await add('zones', { name: own, parentId, segmentId, geometry: asArea(outline) });
    await addScenery(write, township, township.towns);
    const days = Array.from({ length: 40 }, (_, ahead) => day(5 - ahead));
    await addPointSites(stage, township, await shareOf('point'), (number) => ({
      xref: `T${index + 1}-${number + 1}`,
      nextDueOn: random.pick(days),
      active: !random.chance(0.02),
    }));
    // Lots here are half as wide as in the first township, which makes 400,000 in all.
    await addRoll(stage, `${name} Township`, township.towns, 5 + 4 * index, index % 4 ? 18 : 19);
    await addTownshipBlocks(stage, township, await shareOf('block'));
  }
}

import type { Block } from '../contract/blocks';
import { at } from '../domain/arrays';
import type { Position } from '../domain/geometry/types';
import { zonePlacer } from '../domain/zones';
import { nameColumns } from '../server/db/columns';
import type { Db } from '../server/db/tables';
import { addSiteAddresses } from '../server/features/addresses/operations';
import { createBlock, decideBlocks } from '../server/features/blocks/operations';
import { createRoute } from '../server/features/routes/operations';
import { insertSites } from '../server/features/sites/operations';
import { listSiteTypes } from '../server/features/sites/queries';
import { shapeColumns } from '../server/features/sites/shape-columns';
import { readZoneShapes } from '../server/features/zones/queries';
import { asArea, asLine, asPoint, blob, shifted, somewhereAlong, type Spot } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

const POINT_SITES = 5000;
const NEW_BLOCKS = 7;

async function typeFinder(db: Db) {
  const types = await listSiteTypes(db);
  return (typeName: string, subTypeName?: string) => {
    const type = at(
      types.filter(({ name }) => name === typeName),
      0,
    );
    const subType = type.subTypes.find(({ name }) => name === subTypeName);
    return { siteTypeId: type.id, siteSubTypeId: subType?.id ?? null };
  };
}

/** Catch basins line the streets, swales the country roads, and ponds the edges of wet ground. */
export async function addPointSites({ land, random, as }: Stage): Promise<void> {
  const write = as('technician', FOUNDED_DAYS_AGO);
  const [typed, place] = [await typeFinder(write.trx), zonePlacer(await readZoneShapes(write.trx))];
  const streets = TOWNS.flatMap((town) => town.streets);
  const edges = land.tracts.map(({ name, rings }) => ({ name, path: at(rings, 0) }));
  const habitats = [
    { beside: streets, type: 'Stormwater', subType: 'Catch basin', metres: 8 },
    { beside: streets, type: 'Container', subType: 'Swimming pool', metres: 45 },
    { beside: edges, type: 'Standing water', subType: 'Pond', metres: 60 },
    {
      beside: [...land.roads, ...land.highways],
      type: 'Standing water',
      subType: 'Swale',
      metres: 12,
    },
  ];
  const sites = [];
  const addresses = new Map<string, { address: string; position: Position }>();
  while (sites.length < POINT_SITES) {
    const { beside, type, subType, metres } = at(
      habitats,
      random.pick([0, 0, 0, 0, 1, 2, 2, 2, 3]),
    );
    const { name, path } = random.pick(beside);
    const spot = shifted(somewhereAlong(random, path), [metres, 0], random.between(0, 7));
    const geometry = asPoint(spot);
    const placement = place(geometry);
    if (placement.outsideZones) continue;
    const columns = nameColumns(`${name} ${subType.toLowerCase()} ${sites.length + 1}`);
    const town = TOWNS.find((candidate) =>
      candidate.streets.some((street) => street.path === path),
    );
    const [east, north] = at(path, 0);
    const number = 100 + Math.round(Math.hypot(spot[0] - east, spot[1] - north));
    if (town)
      addresses.set(columns.name, {
        address: `${number} ${name}, ${town.name}`,
        position: geometry.coordinates,
      });
    sites.push({
      kind: 'point' as const,
      ...columns,
      ...typed(type, subType),
      ...shapeColumns(geometry, placement),
    });
  }
  await insertSites(write, sites);
  const added = await write.trx.selectFrom('sites').select(['id', 'name']).execute();
  await addSiteAddresses(
    write,
    added.flatMap(({ id, name }) => {
      const located = addresses.get(name);
      return located ? [{ siteId: id, ...located }] : [];
    }),
  );
}

/** Returns the approved blocks. The newest few are left waiting, and one is rejected. */
export async function addBlocks({ land, random, as }: Stage): Promise<Block[]> {
  const founder = as('planner', FOUNDED_DAYS_AGO);
  const typed = await typeFinder(founder.trx);
  const blank = {
    comments: '',
    alertMessage: '',
    answers: {},
    omittedSiteIds: [],
    routeIds: [],
    parentId: null,
    confirmOutsideZones: false,
  };
  const draw = (
    write: typeof founder,
    name: string,
    types: [string, string],
    rings: Spot[][],
    more = {},
  ) =>
    createBlock(write, { ...blank, name, ...typed(...types), geometry: asArea(...rings), ...more });

  const blocks: Block[] = [];
  for (const { name, outline, route } of TOWNS.flatMap((town) => town.neighbourhoods)) {
    const { id } = await createRoute(founder, {
      ...blank,
      ...typed('Truck route'),
      name: `${name} route`,
      geometry: asLine(route),
      blockIds: [],
    });
    blocks.push(await draw(founder, name, ['Residential', 'Urban'], [outline], { routeIds: [id] }));
  }
  const isNew = (index: number) => index % Math.ceil(land.tracts.length / NEW_BLOCKS) === 11;
  const newBlocks: Block[] = [];
  for (const [index, { name, siteType, siteSubType, rings }] of land.tracts.entries()) {
    const author = isNew(index)
      ? as(index % 2 ? 'technician' : 'planner', 1 + (index % 4), '14:20')
      : founder;
    const more = {
      comments: isNew(index) ? 'Holds water for a week after rain. Not on the old maps.' : '',
      alertMessage: index % 13 === 0 ? 'Cattle on the ground. Call the foreman before flying.' : '',
    };
    (isNew(index) ? newBlocks : blocks).push(
      await draw(author, name, [siteType, siteSubType], rings, more),
    );
  }
  await decideBlocks(as('supervisor', FOUNDED_DAYS_AGO - 1), {
    items: blocks,
    decision: 'approved',
    reason: '',
  });
  await decideBlocks(as('supervisor', 1, '16:00'), {
    items: newBlocks.slice(-1),
    decision: 'rejected',
    reason: 'The east edge takes in the farmhouse. Please redraw it along the ditch.',
  });

  const children: Block[] = [];
  for (const { name, centre, radius } of land.tracts
    .filter(
      (tract, i) =>
        tract.siteType === 'Marsh' && tract.rings.length === 1 && tract.radius > 350 && !isNew(i),
    )
    .slice(0, 3)) {
    const parentId = blocks.find((block) => block.name === name)?.id;
    const pocket = [blob(random, centre, radius * 0.3, 16)];
    children.push(
      await draw(
        as('technician', 40),
        `${name} low pocket`,
        ['Marsh', 'Freshwater marsh'],
        pocket,
        { parentId },
      ),
    );
  }
  await decideBlocks(as('supervisor', 39), { items: children, decision: 'approved', reason: '' });
  return blocks;
}

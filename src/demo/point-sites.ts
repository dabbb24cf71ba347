import { at } from '../domain/arrays';
import { searchKey } from '../domain/text';
import { zonePlacer } from '../domain/zones';
import { nameColumns } from '../server/db/columns';
import type { Db } from '../server/db/tables';
import { addSiteAddresses } from '../server/features/addresses/operations';
import { insertSites, type NewSite } from '../server/features/sites/operations';
import { listSiteTypes } from '../server/features/sites/queries';
import { shapeColumns } from '../server/features/sites/shape-columns';
import { readZoneShapes } from '../server/features/zones/queries';
import type { Landscape } from './landscape';
import { asPoint, shifted, somewhereAlong } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import type { TOWNS } from './towns';

/** The ground that one batch of sites is scattered over. */
export interface Ground extends Pick<Landscape, 'tracts' | 'roads' | 'highways'> {
  towns: Pick<(typeof TOWNS)[number], 'name' | 'streets'>[];
}

export async function typeFinder(db: Db) {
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
export async function addPointSites(
  { random, as }: Stage,
  ground: Ground,
  count: number,
  more: (index: number) => Partial<NewSite> = () => ({}),
): Promise<void> {
  const write = as('technician', FOUNDED_DAYS_AGO);
  const [typed, place] = [await typeFinder(write.trx), zonePlacer(await readZoneShapes(write.trx))];
  const streets = ground.towns.flatMap((town) =>
    town.streets.map((street) => ({ ...street, town: town.name })),
  );
  const wild = (paths: Ground['roads']) => paths.map((each) => ({ ...each, town: '' }));
  const edges = wild(ground.tracts.map(({ name, rings }) => ({ name, path: at(rings, 0) })));
  const habitats = [
    { beside: streets, type: 'Stormwater', subType: 'Catch basin', metres: 8 },
    { beside: streets, type: 'Container', subType: 'Swimming pool', metres: 45 },
    { beside: edges, type: 'Standing water', subType: 'Pond', metres: 60 },
    {
      beside: wild([...ground.roads, ...ground.highways]),
      type: 'Standing water',
      subType: 'Swale',
      metres: 12,
    },
  ];
  const sites: NewSite[] = [];
  while (sites.length < count) {
    const { beside, type, subType, metres } = at(
      habitats,
      random.pick([0, 0, 0, 0, 1, 2, 2, 2, 3]),
    );
    const { name: street, path, town } = random.pick(beside);
    const spot = shifted(somewhereAlong(random, path), [metres, 0], random.between(0, 7));
    const geometry = asPoint(spot);
    const placement = place(geometry);
    if (placement.outsideZones) continue;
    const name = `${street} ${subType.toLowerCase()} ${sites.length + 1}`;
    const [east, north] = at(path, 0);
    const number = 100 + Math.round(Math.hypot(spot[0] - east, spot[1] - north));
    const address = town && `${number} ${street}, ${town}`;
    const own = more(sites.length);
    sites.push({
      kind: 'point',
      ...nameColumns(name),
      address,
      searchKey: searchKey([name, address, own.xref, own.vectorSurvCode].join(' ')),
      ...typed(type, subType),
      ...shapeColumns(geometry, placement),
      ...own,
    });
  }
  await insertSites(write, sites);
  const added = await write.trx
    .selectFrom('sites')
    .select(['id', 'address', 'west', 'south'])
    .orderBy('id', 'desc')
    .limit(count)
    .execute();
  await addSiteAddresses(
    write,
    added
      .reverse()
      .flatMap(({ id, address, west, south }) =>
        address ? [{ siteId: id, address, position: [west, south] }] : [],
      ),
  );
}

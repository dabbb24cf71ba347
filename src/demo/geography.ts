import { at, sum } from '../domain/arrays';
import type { Geometry } from '../domain/geometry/types';
import { geometryColumns } from '../server/db/columns';
import { addBasemapFeatures, type BasemapFeature } from '../server/features/basemap/operations';
import {
  addOverlayShapes,
  beginOverlay,
  finishOverlay,
} from '../server/features/overlays/operations';
import type { Write } from '../server/records/write';
import type { Landscape } from './landscape';
import { FARM_NAMES } from './names';
import { asArea, asLine, asPoint, field, shifted, somewhereAlong, type Spot } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

export async function addGeography({ land, as, add, user }: Stage): Promise<void> {
  const write = as('administrator', FOUNDED_DAYS_AGO);
  const segments = [
    await add('segments', { name: 'Western division', code: 'W', showsSiteDetails: true }),
    await add('segments', { name: 'Eastern division', code: 'E', showsSiteDetails: true }),
  ];
  for (const { name, outline, subZones } of land.zones) {
    const segmentId = at(segments, sum(outline.map(([east]) => east)) < 0 ? 0 : 1);
    const technicianId = user('technician').id;
    const parentId = await add('zones', {
      name,
      segmentId,
      technicianId,
      geometry: asArea(outline),
    });
    for (const part of subZones)
      await add('zones', { name: part.name, parentId, segmentId, geometry: asArea(part.outline) });
  }
  await addScenery(write, land, TOWNS);
}

type Outlined = { name: string; outline: Spot[] }[];

/** The streets and water that show when no basemap can be reached. */
export async function addScenery(
  write: Write,
  land: Pick<Landscape, 'rivers' | 'roads' | 'highways'> & { lakes: Outlined },
  towns: Omit<(typeof TOWNS)[number], 'school' | 'neighbourhoods'>[],
): Promise<void> {
  const lines = (kind: BasemapFeature['kind'], items: { name: string; path: Spot[] }[]) =>
    items.map(({ name, path }) => ({ kind, name, geometry: asLine(path) }));
  const areas = (kind: BasemapFeature['kind'], items: Outlined) =>
    items.map(({ name, outline }) => ({ kind, name, geometry: asArea(outline) }));
  await addBasemapFeatures(write, [
    ...areas('town', towns),
    ...areas('water', land.lakes),
    ...lines('canal', land.rivers),
    ...lines('street', [...land.roads, ...towns.flatMap((town) => town.streets)]),
    ...lines('highway', land.highways),
    ...towns.map(({ name, centre, radius }) => ({
      kind: 'place' as const,
      name,
      geometry: asPoint(shifted(centre, [0, radius * 0.85])),
    })),
  ]);
}

export async function addOverlays({ land, random, as }: Stage): Promise<void> {
  const write = as('planner', FOUNDED_DAYS_AGO);
  const add = async (
    name: string,
    bufferFeet: number | null,
    shapes: { name: string; geometry: Geometry }[],
  ) => {
    const rows = shapes.map((shape) => ({
      name: shape.name,
      bufferFeet: 0,
      ...geometryColumns(shape.geometry),
    }));
    const input = {
      name,
      isExclusion: bufferFeet !== null,
      bufferFeet: bufferFeet ?? 0,
      active: true,
    };
    const id = await beginOverlay(write, input, rows, null);
    await addOverlayShapes(write, id, rows);
    await finishOverlay(write, id);
  };
  const every = (step: number) => land.tracts.filter((_, index) => index % step === 0);
  const farm = (index: number) => at(FARM_NAMES, (index * 7) % FARM_NAMES.length);
  await add(
    'Registered apiaries',
    300,
    every(5).map(({ centre, radius }, i) => ({
      name: `${farm(i)} bee yard ${i + 1}`,
      geometry: asPoint(
        shifted(centre, [radius * random.between(0.3, 0.6), 0], random.between(0, 7)),
      ),
    })),
  );
  await add(
    'Organic farms',
    100,
    every(19).map(({ rings }, i) => ({
      name: `${farm(i + 3)} Organics`,
      geometry: asArea(field(random, somewhereAlong(random, at(rings, 0)), 170)),
    })),
  );
  await add(
    'Schools',
    150,
    TOWNS.map(({ name, school }) => ({ name: `${name} Elementary`, geometry: asArea(school) })),
  );
  await add('Protected habitat', 200, [
    { name: land.refuge.name, geometry: asArea(land.refuge.outline) },
  ]);
  await add('Power lines', null, [
    {
      name: 'Tamsen transmission line',
      geometry: asLine([
        [-10_000, -1500],
        [-4000, -1500],
        [3000, -2900],
        [10_000, -2900],
      ]),
    },
  ]);
}

import { createRequire } from 'node:module';
import type { Feature } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { boxOf, centreOf, indexByBox } from '../../../domain/geometry/box';
import type { Geometry, Position } from '../../../domain/geometry/types';
import { searchKey } from '../../../domain/text';
import type { BasemapFeature } from './operations';

type Atlas = Topology<Record<'counties' | 'states', GeometryCollection<{ name: string }>>>;

const loadAtlas = () => createRequire(import.meta.url)('us-atlas/counties-10m.json') as Atlas;

const REACH_DEGREES = 3;

function indexCounties() {
  const atlas = loadAtlas();
  const counties = feature(atlas, atlas.objects.counties).features.map(
    ({ geometry, properties }): BasemapFeature => ({
      kind: 'county',
      name: properties.name,
      geometry: geometry as Geometry,
    }),
  );
  return indexByBox(counties, (county) => boxOf(county.geometry));
}

let near: ReturnType<typeof indexCounties> | undefined;

/** The US Census Bureau's county outlines around a place. */
export function countiesAround([x, y]: Position): BasemapFeature[] {
  near ??= indexCounties();
  return near([x - REACH_DEGREES, y - REACH_DEGREES, x + REACH_DEGREES, y + REACH_DEGREES]);
}

/** Counties whose name and state hold every word, each with its centre. */
export function findCounties(search: string, most: number): { name: string; centre: Position }[] {
  const atlas = loadAtlas();
  const nameOf = ({ properties }: { properties?: object | undefined }) =>
    (properties as { name: string }).name;
  const states = new Map(atlas.objects.states.geometries.map((state) => [state.id, nameOf(state)]));
  const words = searchKey(search)
    .split(' ')
    .filter((word) => word !== 'county');
  return (
    atlas.objects.counties.geometries
      // A county's code starts with its state's.
      .map((county) => ({
        county,
        name: `${nameOf(county)}, ${states.get(String(county.id).slice(0, 2))}`,
      }))
      .filter(({ name }) => words.every((word) => ` ${searchKey(name)}`.includes(` ${word}`)))
      .sort((a, b) => a.name.localeCompare(b.name))
      .slice(0, most)
      .map(({ county, name }) => ({
        name,
        centre: centreOf(boxOf((feature(atlas, county) as Feature).geometry as Geometry)),
      }))
  );
}

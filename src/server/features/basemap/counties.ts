import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { boxOf, indexByBox } from '../../../domain/geometry/box';
import type { Geometry, Position } from '../../../domain/geometry/types';
import type { BasemapFeature } from './operations';

type Atlas = Topology<{ counties: GeometryCollection<{ name: string }> }>;

const REACH_DEGREES = 3;

function indexCounties() {
  const atlas = createRequire(import.meta.url)('us-atlas/counties-10m.json') as Atlas;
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

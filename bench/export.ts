import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as turf from '@turf/turf';
import type { Feature, MultiPolygon, Polygon } from 'geojson';
import { seeded } from '../src/demo/random';
import { asArea, asLine, asPoint, blob, shifted, type Spot } from '../src/demo/shapes';
import { at, sum } from '../src/domain/arrays';
import { boxOf, growBox, indexByBox } from '../src/domain/geometry/box';
import { squareMetres } from '../src/domain/geometry/measure';
import { partsOf } from '../src/domain/geometry/parts';
import type { Geometry } from '../src/domain/geometry/types';
import { cutBlocks } from '../src/domain/treatment/cut-blocks';
import type { Exclusion } from '../src/domain/treatment/exclusions';
import { METRES_PER_FOOT } from '../src/domain/units';
import { convert } from '../src/formats/convert';
import { readGis } from '../src/formats/read-gis';
import { race, report } from './race';

const random = seeded(42);
const VERTICES = 40;

const centres = (count: number): Spot[] => {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => [
    ((i % side) - side / 2) * 1100,
    (Math.floor(i / side) - side / 2) * 1100,
  ]);
};
const blockAt = (centre: Spot) => asArea(blob(random, centre, 520, VERTICES));

/** Half are hives, and the rest farms and ditches, each on or beside a block. */
function exclusionNear(centre: Spot, index: number): Exclusion {
  const spot = shifted(centre, [random.between(0, 520), 0], random.between(0, 7));
  const ditch = [0, 1, 2, 3].map((step) => shifted(spot, [step * 50, random.between(-30, 30)]));
  const shapes = [asPoint(spot), asArea(blob(random, spot, 70, 12)), asPoint(spot), asLine(ditch)];
  return {
    name: `Exclusion ${index}`,
    geometry: at(shapes, index % 4),
    bufferFeet: random.pick([100, 150, 300]),
  };
}

/** Turf with the same index, and like Dipper growing each exclusion once and cutting once a block. */
function cutWithTurf(blocks: MultiPolygon[], exclusions: Exclusion[]): Geometry[] {
  const near = indexByBox(exclusions, (item) =>
    growBox(boxOf(item.geometry), item.bufferFeet * METRES_PER_FOOT),
  );
  const grown = new Map<Exclusion, Feature<Polygon | MultiPolygon>>();
  const grow = (item: Exclusion) => {
    const shape =
      grown.get(item) ?? turf.buffer(item.geometry as Polygon, item.bufferFeet, { units: 'feet' });
    if (shape) grown.set(item, shape);
    return shape ?? [];
  };
  return blocks.flatMap((block) => {
    const cuts = near(boxOf(block as Geometry)).flatMap(grow);
    const left =
      cuts.length > 0
        ? turf.difference(turf.featureCollection([turf.feature(block), ...cuts]))?.geometry
        : block;
    return left ? [left as Geometry] : [];
  });
}

function raceCutting() {
  const spots = centres(500);
  const blocks = spots.map(blockAt);
  const exclusions = Array.from({ length: 2000 }, (_, i) =>
    exclusionNear(at(spots, Math.floor(i / 4)), i),
  );
  const areas = { ours: 0, baseline: 0 };
  const times = race({
    ours() {
      const { pieces } = cutBlocks(
        blocks.map((block) => ({ polygons: block.coordinates })),
        exclusions,
      );
      areas.ours = sum(pieces.map((piece) => squareMetres(piece.polygons)));
    },
    baseline() {
      areas.baseline = sum(
        cutWithTurf(blocks, exclusions).map((left) => squareMetres(partsOf(left).polygons)),
      );
    },
  });
  if (Math.abs(areas.ours / areas.baseline - 1) > 0.005) throw new Error('The two areas differ.');
  return times;
}

function raceConverting(folder: string) {
  const [input, ours, theirs] = [
    join(folder, 'blocks.geojson'),
    join(folder, 'ours.zip'),
    join(folder, 'theirs.shp.zip'),
  ];
  const features = centres(5000).map((centre, i) =>
    turf.polygon(at(blockAt(centre).coordinates, 0), {
      name: `Block ${i}`,
      zone: `Zone ${i % 12}`,
      priority: i % 5,
    }),
  );
  writeFileSync(input, JSON.stringify(turf.featureCollection(features)));
  return race({
    ours() {
      const reading = readGis({ name: 'blocks.geojson', bytes: readFileSync(input) });
      writeFileSync(ours, convert(reading.features, [], 'shapefile', { name: 'blocks' }).bytes);
    },
    baseline() {
      rmSync(theirs, { force: true });
      execFileSync('ogr2ogr', ['-f', 'ESRI Shapefile', theirs, input]);
    },
  });
}

const folder = mkdtempSync(join(tmpdir(), 'dipper-bench-'));
try {
  report({
    cut: {
      title: 'Cut 2,000 exclusions from 500 blocks',
      against: 'turf',
      target: 3,
      ...raceCutting(),
    },
    convert: {
      title: 'Convert 5,000 blocks to a zipped shapefile',
      against: 'ogr2ogr',
      target: 1,
      ...raceConverting(folder),
    },
  });
} finally {
  rmSync(folder, { recursive: true });
}

import { at } from '../../domain/arrays';
import { JOB_HAS_NO_ROUTES } from '../../domain/file-formats';
import { boxOfPaths, indexByBox } from '../../domain/geometry/box';
import { partsOf } from '../../domain/geometry/parts';
import { encloses, wind } from '../../domain/geometry/rings';
import type { PolygonRings } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';
import { count, searchKey } from '../../domain/text';
import type { Writer } from '../format';

const LONGEST_NAME = 16;

function jobName(name: string): string {
  const letters = searchKey(name).replace(/[^a-z0-9]/g, '');
  return letters.toUpperCase().slice(0, LONGEST_NAME) || 'JOB';
}

function countIslands(polygons: PolygonRings[]): number {
  const holes = polygons.flatMap((rings) => rings.slice(1));
  const near = indexByBox(holes, (hole) => boxOfPaths([hole]));
  const shells = polygons.map((rings) => at(rings, 0));
  return shells.filter((shell) => near(boxOfPaths([shell])).some((hole) => encloses(hole, shell)))
    .length;
}

/** A Satloc job: latitude first, each INC ring followed by its holes as EXC rings. */
export const writeJob: Writer = (features, { name, jobNumber = 1 }) => {
  const parts = features.map((feature) => partsOf(feature.geometry));
  const polygons = parts.flatMap((part) => part.polygons);
  if (polygons.length === 0) {
    throw new InputError('A job file holds only areas, and there are none here.');
  }
  const lines = [`.JOB ${jobNumber} ${jobName(name)}`, '.VERSION 2'];
  let counter = 0;
  for (const rings of polygons) {
    for (const [index, ring] of wind(rings, 'clockwise').entries()) {
      counter++;
      lines.push(`.POL ${counter} ${counter}`, index === 0 ? '\tINC' : '\tEXC');
      for (const [x, y] of ring) lines.push(`\t${y.toFixed(6)} ${x.toFixed(6)}`);
    }
  }
  const notes: string[] = [];
  if (parts.some((part) => part.lines.length > 0)) {
    notes.push(JOB_HAS_NO_ROUTES);
  }
  const islands = countIslands(polygons);
  if (islands > 0) {
    notes.push(
      `A guidance unit may skip ${count(islands, 'area')} lying inside an exclusion ring.`,
    );
  }
  return { bytes: Buffer.from(`${lines.join('\r\n')}\r\n`, 'ascii'), notes };
};

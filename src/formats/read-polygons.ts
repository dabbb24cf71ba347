import { partsOf } from '../domain/geometry/parts';
import { InputError } from '../domain/input-error';
import { count } from '../domain/text';
import type { SourceFile } from './format';
import { readGis } from './read-gis';

/** The polygons of a file of drift or of blocks. A job file's holes are not among them. */
export function readPolygons(file: SourceFile) {
  const { features, notes } = readGis(file, { allLayers: !/\.job$/i.test(file.name) });
  const each = features.map(({ geometry }) => partsOf(geometry).polygons);
  const others = each.filter((own) => own.length === 0).length;
  if (others === each.length)
    throw new InputError(`Cannot read ${file.name}: it holds no polygons.`);
  if (others > 0) notes.push(`Left out ${count(others, 'point or line', 'points or lines')}.`);
  return { polygons: each.flat(), notes };
}

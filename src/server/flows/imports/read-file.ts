import { findImportKind } from '../../../contract/imports';
import { partsOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import { toWkb } from '../../../domain/geometry/wkb';
import { InputError } from '../../../domain/input-error';
import { type Zone, zonePlacer } from '../../../domain/zones';
import { gridOfFeatures, isTable } from '../../../formats/tables/attribute-grid';
import { streamGis } from '../../../formats/read-gis';
import { gridsFor } from '../../../formats/tables/read-table';
import { sha256 } from '../../records/files';
import type { Fields, Row, Shape } from './kind';
import { kindCalled } from './kinds';
import { cannotRead, chosenFor, readColumns, type Source } from './source';

export type Job = Source & { zones: Zone[]; keepsCells: boolean };

async function open(job: Job, fields: Fields) {
  const { noun, needsAreas } = findImportKind(job.kindName) ?? {};
  if (!needsAreas && isTable(job.file.bytes))
    return { grids: await gridsFor(job.file.bytes, fields, chosenFor(job)), notes: [], layers: [] };
  const { features: stream, notes, layers } = streamGis(job.file, job);
  const features = [...stream];
  if (needsAreas && !features.some(({ geometry }) => partsOf(geometry).polygons.length > 0))
    throw new InputError(`${job.file.name} holds only points or lines, and a ${noun} is an area.`);
  const geometries = new Map(features.map(({ number, geometry }) => [number, geometry]));
  return { grids: [gridOfFeatures(features)], geometries, notes, layers };
}

function shaper(zones: Zone[]) {
  const place = zonePlacer(zones);
  const shapeOf = (geometry: Geometry): Shape => ({
    geometry,
    placement: place(geometry),
    hash: sha256(toWkb(geometry)).slice(0, 16),
  });
  // A trap's position is repeated in every one of its rows.
  const points = new Map<string, Shape>();
  return {
    shapeOf,
    pointAt: (longitude: number, latitude: number) => {
      const key = `${longitude} ${latitude}`;
      const shape =
        points.get(key) ?? shapeOf({ type: 'Point', coordinates: [longitude, latitude] });
      points.set(key, shape);
      return shape;
    },
  };
}

/** Everything about a file that needs no database: its columns, its typed rows and their places. */
export async function readFile(job: Job) {
  const { fields } = kindCalled(job.kindName);
  try {
    const { grids, geometries, notes, layers } = await open(job, fields);
    const { table, faultyRows, allHeaders, body, values, sample } = readColumns(grids, fields, job);
    const { shapeOf, pointAt } = shaper(job.zones);
    const isFaulty = new Set(faultyRows);
    const rows = [...table.rows, ...faultyRows]
      .sort((a, b) => a.number - b.number)
      .map((read) => {
        const row = read as Row;
        for (const key of Object.keys(fields)) row[key] ??= values[key] ?? null;
        const { latitude = null, longitude = null } = row as Record<string, number | null>;
        const geometry = geometries?.get(row.number);
        // Many systems write 0, 0 for no position.
        row.shape = geometry
          ? shapeOf(geometry)
          : latitude && longitude
            ? pointAt(longitude, latitude)
            : null;
        if (!geometry && !isFaulty.has(read) && Boolean(latitude) !== Boolean(longitude)) {
          const column = table.mapping[latitude ? 'longitude' : 'latitude'] ?? '';
          table.faults.push({
            row: row.number,
            column,
            cause: 'a position needs both latitude and longitude',
          });
        }
        return row;
      });
    const cells = job.keepsCells ? { headers: allHeaders, body } : null;
    const { headers, mapping, unmapped, faults, warnings } = table;
    return {
      headers,
      mapping,
      unmapped,
      faults,
      rows,
      sample,
      layers,
      cells,
      notes: [...notes, ...warnings],
    };
  } catch (error) {
    throw cannotRead(job.file, error);
  }
}
export type Reading = Awaited<ReturnType<typeof readFile>>;

import type { ImportPreview } from '../../../contract/imports';
import { sum } from '../../../domain/arrays';
import { squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import { InputError } from '../../../domain/input-error';
import { toAcres } from '../../../domain/units';
import { geometryColumns, nameColumns } from '../../db/columns';
import { defineTask } from '../../services/task';
import { shapeColumns } from '../sites/shape-columns';
import { type ImportJob, readShapes } from './shapes';

const MOST_PREVIEWED = 2000;
const READING = { stage: 'Reading and checking the file', fraction: 0.1 };

export const previewImport = defineTask(
  'previewImport',
  (job: ImportJob, report): Omit<ImportPreview, 'importedBefore'> => {
    report(READING);
    const { shapes, ...reading } = readShapes(job);
    const measured = shapes.map(({ name, geometry }) => {
      const { polygons } = partsOf(geometry);
      return {
        name,
        geometry,
        acres: toAcres(squareMetres(polygons)),
        isArea: polygons.length > 0,
      };
    });
    return {
      ...reading,
      count: shapes.length,
      acres: sum(measured.map((shape) => shape.acres)),
      pointsAndLines: measured.filter((shape) => !shape.isArea).length,
      sample: measured.slice(0, MOST_PREVIEWED),
    };
  },
);

export const stageBlocks = defineTask('stageBlocks', (job: ImportJob, report) => {
  report(READING);
  const { shapes, notes } = readShapes(job);
  const rows = shapes.map(({ name, geometry, placement, texts }) => ({
    ...texts,
    ...nameColumns(name),
    ...shapeColumns(geometry, placement),
  }));
  return { rows, notes };
});

export const stageOverlay = defineTask('stageOverlay', (job: ImportJob, report) => {
  report(READING);
  return readShapes(job).shapes.map(({ name, geometry, bufferFeet }) => ({
    name,
    bufferFeet,
    ...geometryColumns(geometry),
  }));
});

/** Zones go in by one transaction, and more than this is a parcel file chosen by mistake. */
const MOST_ZONES = 1000;

export const stageZones = defineTask('stageZones', (job: ImportJob, report) => {
  report(READING);
  const { shapes, notes } = readShapes(job);
  if (shapes.length > MOST_ZONES)
    throw new InputError(`${job.file.name} holds more than the limit of 1,000 zones.`);
  return {
    zones: shapes.map(({ name, geometry, placement }) => ({
      name,
      geometry,
      withinId: placement.zone?.id ?? null,
    })),
    notes,
  };
});

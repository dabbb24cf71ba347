import type { ImportPreview } from '../../../contract/imports';
import { sum } from '../../../domain/arrays';
import { squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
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

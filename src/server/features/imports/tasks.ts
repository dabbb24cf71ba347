import type { OverlayPreview, OverlaySource } from '../../../contract/imports';
import { sum } from '../../../domain/arrays';
import { squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import { InputError } from '../../../domain/input-error';
import { count, nameSome, quoted } from '../../../domain/text';
import { toAcres } from '../../../domain/units';
import { type Zone, zonePlacer } from '../../../domain/zones';
import { guessNameField, nameOf, stemOf } from '../../../formats/attributes';
import { asExclusions } from '../../../formats/convert';
import { fieldsOf } from '../../../formats/fields';
import type { SourceFile } from '../../../formats/format';
import { readGis } from '../../../formats/read-gis';
import { geometryColumns } from '../../db/columns';
import { defineTask, type Report } from '../../services/task';

type Job = Omit<OverlaySource, 'uploadId'> & { file: SourceFile; zones: Zone[] };

export const MOST_SHAPES_PREVIEWED = 2000;
export const READING = { stage: 'Reading and checking the file', fraction: 0.1 };

/** What a file would add. The preview and the import both come from here, so they agree. */
function readOverlay(job: Job, report: Report) {
  report(READING);
  const { features, notes, layers } = readGis(job.file, job);
  const fields = fieldsOf(features).map(({ key }) => key);
  const nameField = job.nameField ?? guessNameField(features);
  if (nameField !== null && !fields.includes(nameField))
    throw new InputError(`${job.file.name} has no attribute called ${nameField}.`);
  const named = features.map((feature, index) => ({
    feature,
    name: nameOf(feature, nameField, `${stemOf(job.file.name)} ${index + 1}`),
  }));
  const [shapes, place] = [asExclusions(named, notes), zonePlacer(job.zones)];
  const outside = shapes
    .filter(({ geometry }) => place(geometry).outsideZones)
    .map(({ name }) => quoted(name));
  if (outside.length > 0)
    notes.push(
      `Outside every zone of the district: ${count(outside.length, 'shape')} (${nameSome(outside, 3)}).`,
    );
  return { shapes, notes, layers, fields, nameField };
}

export const previewOverlay = defineTask(
  'previewOverlay',
  (job: Job, report): Omit<OverlayPreview, 'importedBefore'> => {
    const { shapes, ...reading } = readOverlay(job, report);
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
      sample: measured.slice(0, MOST_SHAPES_PREVIEWED),
    };
  },
);

export const stageOverlay = defineTask('stageOverlay', (job: Job, report) =>
  readOverlay(job, report).shapes.map(({ name, geometry, bufferFeet }) => ({
    name,
    bufferFeet,
    ...geometryColumns(geometry),
  })),
);

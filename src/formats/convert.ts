import type { FileFormat } from '../domain/file-formats';
import { partsOf } from '../domain/geometry/parts';
import { InputError } from '../domain/input-error';
import { count } from '../domain/text';
import type { Exclusion } from '../domain/treatment/exclusions';
import { treatmentArea } from '../domain/treatment/treatment-area';
import { guessNameField, nameOf, ownBufferFeet } from './attributes';
import type { Feature, WriteOptions, Written } from './format';
import { writeGis } from './write-gis';
import { writeTreatment } from './write-treatment';

export function asExclusions(features: Feature[], leastBufferFeet: number): Exclusion[] {
  const nameField = guessNameField(features);
  return features.map((feature, index) => {
    const name = nameOf(feature, nameField, `Exclusion ${index + 1}`);
    const bufferFeet = Math.max(leastBufferFeet, ownBufferFeet(feature, name));
    return { name, geometry: feature.geometry, bufferFeet };
  });
}

/**
 * Between GIS formats, with no exclusions, features pass one for one. Anything else is a
 * treatment: polygons are its blocks and lines its routes.
 */
export function convert(
  features: Feature[],
  exclusions: Exclusion[],
  format: FileFormat,
  options: WriteOptions,
): Written {
  if (format !== 'job' && exclusions.length === 0) return writeGis(format, features, options);
  const nameField = guessNameField(features);
  const shapes = features.map((feature, index) => ({
    ...partsOf(feature.geometry),
    name: nameOf(feature, nameField, `Feature ${index + 1}`),
    properties: feature.properties,
  }));
  const blocks = shapes.filter((shape) => shape.polygons.length > 0);
  const routes = shapes.filter((shape) => shape.lines.length > 0);
  if (blocks.length + routes.length === 0) {
    throw new InputError('The input holds only points, which have no area to treat.');
  }
  const area = treatmentArea({ blocks, routes, exclusions, swathFeet: 0, isAdulticide: false });
  const points = shapes.flatMap((shape) => shape.points).length;
  if (points > 0) area.warnings.push(`Left out ${count(points, 'point')}, with no area to treat.`);
  return writeTreatment(format, area, options);
}

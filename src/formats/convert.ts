import type { FileFormat } from '../domain/file-formats';
import { enclose } from '../domain/geometry/enclose';
import { partsOf } from '../domain/geometry/parts';
import { InputError } from '../domain/input-error';
import { count, nameSome, quoted } from '../domain/text';
import type { Exclusion } from '../domain/treatment/exclusions';
import { treatmentArea } from '../domain/treatment/treatment-area';
import { guessNameField, nameOf, ownBufferFeet } from './attributes';
import type { Feature, WriteOptions, Written } from './format';
import { writeGis } from './write-gis';
import { writeTreatment } from './write-treatment';

/** Features as the shapes of an overlay, with a note of any closed lines that became areas. */
export function asExclusions(
  features: { name: string; feature: Feature }[],
  notes: string[],
): Exclusion[] {
  const shapes = features.map(({ name, feature }) => ({
    name,
    geometry: enclose(feature.geometry),
    bufferFeet: ownBufferFeet(feature, name),
  }));
  const enclosed = shapes.filter(
    ({ geometry }, index) => geometry !== features[index]?.feature.geometry,
  );
  if (enclosed.length > 0) {
    const names = nameSome(
      enclosed.map(({ name }) => quoted(name)),
      3,
    );
    notes.push(
      `Took the ground inside ${count(enclosed.length, 'closed line')} as an area (${names}).`,
    );
  }
  return shapes;
}

export function readExclusions(
  { features, notes }: { features: Feature[]; notes: string[] },
  leastFeet: number,
): Exclusion[] {
  const nameField = guessNameField(features);
  const named = features.map((feature, index) => ({
    feature,
    name: nameOf(feature, nameField, `Exclusion ${index + 1}`),
  }));
  return asExclusions(named, notes).map((item) => ({
    ...item,
    bufferFeet: Math.max(leastFeet, item.bufferFeet),
  }));
}

/**
 * Between GIS formats, with no exclusions, features pass one for one. Anything else is a
 * treatment: polygons are its blocks and lines its routes.
 */
export function convert(
  features: Feature[],
  exclusions: Exclusion[],
  format: FileFormat,
  { swathFeet = 0, ...options }: WriteOptions & { swathFeet?: number },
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
  const area = treatmentArea({ blocks, routes, exclusions, swathFeet, isAdulticide: false });
  if (swathFeet === 0 && routes.length > 0 && area.exclusionsUsed.length > 0)
    area.warnings.push('No swath was given, so routes spray right up to the buffers.');
  if (exclusions.length > 0 && area.exclusionsUsed.length === 0)
    area.warnings.push('No exclusion lies near the input, so nothing was cut out.');
  const points = shapes.flatMap((shape) => shape.points).length;
  if (points > 0) area.warnings.push(`Left out ${count(points, 'point')}, with no area to treat.`);
  return writeTreatment(format, area, options);
}

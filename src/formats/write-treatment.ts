import type { FileFormat } from '../domain/file-formats';
import { lengthMetres, squareMetres } from '../domain/geometry/measure';
import { multiPolygon } from '../domain/geometry/parts';
import { InputError } from '../domain/input-error';
import type { NamedArea, NamedRoute, TreatmentArea } from '../domain/treatment/treatment-area';
import { round, toAcres, toFeet } from '../domain/units';
import type { Feature, Properties, WriteOptions, Written } from './format';
import { writeGis } from './write-gis';

export interface Attributed {
  properties: Properties;
}

/** Our figures replace any like-named ones, which would describe the shape before it was cut. */
function withFigures(properties: Properties, figures: Properties): Properties {
  const kept = Object.entries(properties).filter(([key]) => !(key.toLowerCase() in figures));
  return { ...Object.fromEntries(kept), ...figures };
}

/** The one way that a treatment area becomes a file, from a screen or from the command line. */
export function writeTreatment(
  format: FileFormat,
  area: TreatmentArea<NamedArea & Attributed, NamedRoute & Attributed, unknown>,
  options: WriteOptions,
): Written {
  if (area.refusal) throw new InputError(area.refusal);
  const features: Feature[] = [
    ...area.pieces.map(({ block, polygons }) => ({
      geometry: multiPolygon(polygons),
      properties: withFigures(block.properties, {
        acres: round(toAcres(squareMetres(polygons)), 3),
      }),
    })),
    ...area.routes.flatMap(({ route, stretches }) =>
      stretches.map(({ line, spray }): Feature => ({
        geometry: { type: 'LineString', coordinates: line },
        properties: withFigures(route.properties, {
          spray: spray ? 'ON' : 'OFF',
          feet: round(toFeet(lengthMetres([line])), 2),
        }),
      })),
    ),
  ];
  const { bytes, notes } = writeGis(format, features, options);
  return { bytes, notes: [...area.warnings, ...notes] };
}

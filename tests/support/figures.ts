import * as turf from '@turf/turf';
import { metresAround } from './geometry-oracle';

/** The figures that expected.tsv lists, from GeoJSON features. */
export function figuresOf(features) {
  const collection = turf.featureCollection(features);
  const polygons = turf
    .flatten(collection)
    .features.map((part) => part.geometry)
    .filter((part) => part.type === 'Polygon');
  const bounds = turf.bbox(collection);
  return {
    geometries: features.length,
    polygons: polygons.length,
    holes: polygons.reduce((total, polygon) => total + polygon.coordinates.length - 1, 0),
    bounds,
    get acres() {
      const inMetres = metresAround([(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2]);
      return (
        polygons.reduce((total, polygon) => total + inMetres(polygon).getArea(), 0) / 4046.8564224
      );
    },
  };
}

import { geometryOf, partsOf } from '../../domain/geometry/parts';
import { wind } from '../../domain/geometry/rings';
import type { Writer } from '../format';

/** RFC 7946, with a line for each feature. */
export const writeGeoJson: Writer = (features) => {
  const lines = features.map(({ geometry, properties }) => {
    const parts = partsOf(geometry);
    const polygons = parts.polygons.map((rings) => wind(rings, 'anticlockwise'));
    return JSON.stringify({
      type: 'Feature',
      properties,
      geometry: geometryOf({ ...parts, polygons }),
    });
  });
  const text = `{"type":"FeatureCollection","features":[\n${lines.join(',\n')}\n]}\n`;
  return { bytes: Buffer.from(text), notes: [] };
};

import 'jsts/org/locationtech/jts/monkey.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import GeoJSONReader from 'jsts/org/locationtech/jts/io/GeoJSONReader.js';
import proj4 from 'proj4';

/** Measures with JTS and proj4, which share no code with what they check. */

const reader = new GeoJSONReader(new GeometryFactory());

export const inDegrees = (geometry) => reader.read(geometry);

/** Edges are straight in degrees, so long ones are broken up before they are projected. */
function densified(path) {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 0.002));
    const at = (t) => [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t];
    return Array.from({ length: steps }, (_, step) =>
      step + 1 === steps ? to : at((step + 1) / steps),
    );
  });
}

export function metresAround([longitude, latitude]) {
  const projection = proj4(`+proj=tmerc +lon_0=${longitude} +lat_0=${latitude} +ellps=WGS84`);
  const move = (item) => {
    if (typeof item[0] === 'number') return projection.forward(item);
    return (typeof item[0]?.[0] === 'number' ? densified(item) : item).map(move);
  };
  return ({ type, coordinates }) => reader.read({ type, coordinates: move(coordinates) });
}

/** A rectangle's ring, in thousandths of a degree (about 100 m) from a spot in Florida. */
export function ring(x, y, width = 10, height = width) {
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
    [x, y],
  ];
  return corners.map(([east, north]) => spot(east, north));
}

export const spot = (x, y) => [(-81_400 + x) / 1000, (26_400 + y) / 1000];
export const square = (x, y, width?, height?) => ({
  type: 'Polygon',
  coordinates: [ring(x, y, width, height)],
});
export const point = (x, y) => ({ type: 'Point', coordinates: spot(x, y) });
export const line = (...spots) => ({
  type: 'LineString',
  coordinates: spots.map(([x, y]) => spot(x, y)),
});

export const BOW_TIE = {
  type: 'Polygon',
  coordinates: [[spot(0, 0), spot(10, 10), spot(10, 0), spot(0, 10), spot(0, 0)]],
};

export const feature = (geometry, properties = {}) => ({ type: 'Feature', geometry, properties });
export const geoJson = (...features) => JSON.stringify({ type: 'FeatureCollection', features });

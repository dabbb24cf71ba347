import type { Feature } from '../src/formats/format';
import { writeGis } from '../src/formats/write-gis';

const STREETS = ['Fern', 'Heron', 'Cypress', 'Palmetto', 'Sawgrass', 'Ibis', 'Osprey', 'Live Oak'];
const ACROSS = 640;

/** Lots of seven corners in rows, as an assessor numbers them. */
function lot(index: number): Feature {
  const [column, row] = [index % ACROSS, Math.floor(index / ACROSS)];
  const [west, south, side] = [-81.6 + column * 0.0004, 26.2 + row * 0.0004, 0.00036];
  const corners = [
    [0, 0],
    [0.5, -0.02],
    [1, 0],
    [1, 0.8],
    [0.8, 1],
    [0.2, 1],
    [0, 0.8],
    [0, 0],
  ] as const;
  const address = `${100 + column * 2} ${STREETS[row % STREETS.length]} ${1 + (row >> 3)} St`;
  return {
    geometry: {
      type: 'Polygon',
      coordinates: [corners.map(([x, y]) => [west + x * side, south + y * side])],
    },
    properties: {
      APN: `${String(row).padStart(3, '0')}-${String(column).padStart(3, '0')}-000`,
      SITE_ADDR: address,
      SITE_CITY: 'Alva',
      SITE_ZIP: '33920',
      OWNER: `Owner ${index}`,
      MAIL_ADDR: `${address}, Alva FL`,
      POOL: index % 7 === 0 ? 'Y' : 'N',
    },
  };
}

/** An assessor's roll, as a zipped shapefile. */
export const countyOf = (parcels: number) =>
  writeGis(
    'shapefile',
    Array.from({ length: parcels }, (_, index) => lot(index)),
    { name: 'parcels' },
  ).bytes;

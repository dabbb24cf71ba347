import { asBuffer, openingText } from '../decode-text';
import { fieldsOf } from '../fields';
import { asText, type Feature } from '../format';
import { checkTableSize } from '../limits';
import { SHP_MAGIC } from '../shapefile/shp-read';
import { readZip } from '../zip-read';
import { type Grid, tidy } from './read-grids';

/** Tells a table from a GIS file by what is in it, since names are often wrong. */
export function isTable(given: Uint8Array): boolean {
  const bytes = asBuffer(given);
  if (bytes.toString('hex', 0, 4) === '504b0304')
    return !readZip(bytes).some(({ path }) => /\.(shp|kml|dbf)$/i.test(path));
  if (bytes.length >= 4 && bytes.readInt32BE(0) === SHP_MAGIC) return false;
  const start = openingText(bytes);
  return !/^(\{|\[\s*\{|<[?!\w]|\.(JOB|VERSION|POL)\s)/i.test(start);
}

/** The attributes of features as a table, so that they are read as any other is. */
export function gridOfFeatures(features: (Feature & { number: number })[]): Grid {
  const keys = fieldsOf(features).map(({ key }) => key);
  checkTableSize(features.length, keys.length);
  const rows = features.map(({ number, properties }) => ({
    number,
    cells: keys.map((key) => tidy(asText(properties[key]))),
  }));
  return { delimiter: null, isPlain: true, rows: [{ number: 0, cells: keys }, ...rows] };
}

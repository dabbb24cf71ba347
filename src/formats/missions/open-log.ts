import { InputError } from '../../domain/input-error';
import { asBuffer, openingText } from '../decode-text';
import type { SourceFile } from '../format';
import { checkPlacemarks } from '../kml/read';
import { parseXml } from '../kml/xml';
import { checkFileSize, checkMatches } from '../limits';
import { xmlText } from '../open-layers';
import { readShapes } from '../read-gis';
import { SHP_MAGIC } from '../shapefile/shp-read';
import { readZip } from '../zip-read';
import { featureRows, gpxRows, type ShapeRows, timedKmlRows } from './shape-rows';

/** Neither has an open specification. */
const CLOSED_FORMATS = [
  {
    name: /\.log$/i,
    cause: "it is Satloc's own binary log, so export it from MapStar as a point shapefile or CSV",
  },
  {
    name: /\.(no1|t\d\d)$/i,
    cause:
      "it is AG-NAV's own format, so export the flight from NavViewW as a shapefile, KML or CSV",
  },
];

function parseLog(text: string) {
  checkMatches('rows', text, /<(\w+:)?(trkpt|rtept|wpt|coord)\b/);
  checkPlacemarks(text);
  return parseXml(text);
}

function mapRows(file: SourceFile, xml?: Uint8Array): ShapeRows {
  const root = xml && parseLog(xmlText(xml));
  if (root?.name === 'gpx') return gpxRows(root);
  const timed = root && timedKmlRows(root);
  if (timed?.vertices.length) return timed;
  const { features, notes } = readShapes(file, { allLayers: true });
  const rows = featureRows(features);
  return { ...rows, notes: [...notes, ...rows.notes] };
}

/** The rows of a map file, or the bytes of a table. It is known by what is in it. */
export function openLog(file: SourceFile, isUnzipped = false): ShapeRows | Uint8Array {
  const bytes = asBuffer(file.bytes);
  checkFileSize(bytes.length);
  if (bytes.toString('latin1', 0, 2) === 'PK') {
    if (isUnzipped) throw new InputError('it is a zip inside a zip, so unzip it first');
    const entries = readZip(bytes);
    const named = (name: RegExp) => entries.filter(({ path }) => name.test(path));
    if (named(/^xl\/workbook\.xml$|^content\.xml$/).length > 0) return bytes;
    if (named(/\.shp$/i).length > 0) return mapRows(file);
    const [only, another] = named(/\.(kml|gpx|csv|tsv|geojson)$/i);
    if (!only || another) return mapRows(file);
    return openLog({ name: only.path, bytes: only.read() }, true);
  }
  if (bytes.length >= 4 && bytes.readInt32BE(0) === SHP_MAGIC) return mapRows(file);
  const start = openingText(bytes);
  const closed = CLOSED_FORMATS.find(({ name }) => name.test(file.name));
  // eslint-disable-next-line no-control-regex -- a text log may be called .log too
  if (closed && (/[\u0000-\u0008]/.test(start) || !/\.log$/i.test(file.name)))
    throw new InputError(closed.cause);
  if (start.startsWith('<')) return mapRows(file, bytes);
  return /^(\{|\[\s*\{)/.test(start) ? mapRows(file) : bytes;
}

import { InputError } from '../domain/input-error';
import { asBuffer, decodeText, openingText } from './decode-text';
import type { Layers, RawLayer, SourceFile } from './format';
import { readGeoJson } from './geojson/read';
import { INCLUDED_LAYER, readJob } from './job/read';
import { readKml } from './kml/read';
import { readShapefiles } from './shapefile/read';
import { SHP_MAGIC } from './shapefile/shp-read';
import { readZip } from './zip-read';

export interface OpenedFile {
  layers: Layers;
  /** The layer to read when none is asked for. Without one, the user must choose. */
  main?: string | undefined;
}

const single = (read: () => RawLayer): OpenedFile => ({ layers: new Map([['', read]]) });

export function xmlText(bytes: Uint8Array): string {
  const declaration = asBuffer(bytes).toString('latin1', 0, 200);
  return decodeText(bytes, /encoding=["']([\w-]+)/.exec(declaration)?.[1]).trimStart();
}

function openZip(bytes: Uint8Array): OpenedFile {
  const entries = readZip(bytes);
  const shapefiles = readShapefiles(entries);
  if (shapefiles.size > 0) return { layers: shapefiles };
  const documents = entries.filter((entry) => /\.kml$/i.test(entry.path));
  if (documents.length === 0) throw new InputError('the zip holds no .shp or .kml file');
  return {
    layers: new Map(documents.map(({ path, read }) => [path, () => readKml(xmlText(read()))])),
  };
}

/** Recognises a file by what is in it, since names are often wrong. */
export function openLayers(file: SourceFile): OpenedFile {
  const bytes = asBuffer(file.bytes);
  if (bytes.toString('latin1', 0, 2) === 'PK') return openZip(bytes);
  if (bytes.length >= 4 && bytes.readInt32BE(0) === SHP_MAGIC) {
    const stem = file.name.replace(/\.[^.]*$/, '');
    const files = [{ name: `${stem}.shp`, bytes }, ...(file.sidecars ?? [])];
    return { layers: readShapefiles(files.map((f) => ({ path: f.name, read: () => f.bytes }))) };
  }
  const start = openingText(bytes);
  if (start === '' && bytes.length < 4096) throw new InputError('the file is empty');
  if (/^[{[]/.test(start)) return single(() => readGeoJson(decodeText(bytes)));
  if (start.startsWith('<')) return single(() => readKml(xmlText(bytes)));
  if (/^\.(JOB|VERSION|POL)\s/i.test(start))
    return { layers: readJob(decodeText(bytes)), main: INCLUDED_LAYER };
  throw new InputError('it is not a shapefile, KML, KMZ, GeoJSON or job file');
}

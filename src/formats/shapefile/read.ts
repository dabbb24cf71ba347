import { InputError } from '../../domain/input-error';
import { count } from '../../domain/text';
import { decodeText } from '../decode-text';
import { type Layers, lazily, type RawLayer } from '../format';
import type { ZipEntry } from '../zip-read';
import { readDbf } from './dbf-read';
import { readShp } from './shp-read';

function readLayer(shp: ZipEntry, byPath: Map<string, ZipEntry>): RawLayer {
  const beside = (extension: string) =>
    byPath.get(shp.path.toLowerCase().replace(/shp$/, extension))?.read();
  const shapes = readShp(shp.read(), beside('shx'));
  const [dbf, cpg, prj] = [beside('dbf'), beside('cpg'), beside('prj')];
  const rows = dbf && readDbf(dbf, cpg && decodeText(cpg));
  const notes: string[] = [];
  if (!rows) notes.push('The shapefile has no .dbf file, so its shapes have no attributes.');
  else if (rows.length !== shapes.length) {
    throw new InputError(
      `its .shp has ${count(shapes.length, 'shape')} but its .dbf has ${count(rows.length, 'row')}`,
    );
  }
  const live = Array.from({ length: shapes.length }, (_, index) => index).filter(
    (index) => !rows?.isDeleted(index),
  );
  const features = lazily(live, (index) => ({
    parts: shapes.shapeAt(index),
    properties: rows?.rowAt(index) ?? {},
  }));
  const deleted = shapes.length - features.length;
  if (deleted > 0) notes.push(`Left out ${count(deleted, 'record')} marked as deleted.`);
  const wkt = prj ? decodeText(prj).trim() : '';
  return { features, crs: wkt === '' ? null : wkt, notes };
}

/** A layer for each .shp among the files. Its folder is part of its name only where names clash. */
export function readShapefiles(entries: ZipEntry[]): Layers {
  const shps = entries.filter((entry) => /\.shp$/i.test(entry.path));
  const short = (entry: ZipEntry) => entry.path.slice(entry.path.lastIndexOf('/') + 1, -4);
  const clash = new Set(shps.map(short)).size < shps.length;
  const byPath = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry]));
  return new Map(
    shps.map((shp) => [clash ? shp.path.slice(0, -4) : short(shp), () => readLayer(shp, byPath)]),
  );
}

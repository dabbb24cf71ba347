import type { FileFormat } from '../domain/file-formats';
import type { Feature, WriteOptions, Writer, Written } from './format';
import { writeGeoJson } from './geojson/write';
import { writeJob } from './job/write';
import { writeKml, writeKmz } from './kml/write';
import { writeShapefile } from './shapefile/write';

const WRITERS: Record<FileFormat, Writer> = {
  job: writeJob,
  shapefile: writeShapefile,
  kml: writeKml,
  kmz: writeKmz,
  geojson: writeGeoJson,
};

export function writeGis(format: FileFormat, features: Feature[], options: WriteOptions): Written {
  return WRITERS[format](features, options);
}

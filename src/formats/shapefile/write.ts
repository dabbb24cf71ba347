import { unique } from '../../domain/arrays';
import { type Parts, partsOf } from '../../domain/geometry/parts';
import { wind } from '../../domain/geometry/rings';
import type { Writer } from '../format';
import { writeZip } from '../zip-write';
import { writeDbf } from './dbf-write';
import { SHAPE_TYPES } from './shp-read';
import { type Shape, writeShp } from './shp-write';

const WGS84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],' +
  'PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';

/** A shapefile holds one kind of shape, so each kind gets a layer. */
const KINDS: { suffix: string; type: number; shapeOf: (parts: Parts) => Shape }[] = [
  {
    suffix: 'polygons',
    type: SHAPE_TYPES.polygon,
    shapeOf: ({ polygons }) => polygons.flatMap((rings) => wind(rings, 'clockwise')),
  },
  { suffix: 'lines', type: SHAPE_TYPES.line, shapeOf: ({ lines }) => lines },
  {
    suffix: 'points',
    type: SHAPE_TYPES.point,
    shapeOf: ({ points }) => (points.length === 1 ? [points] : []),
  },
  {
    suffix: 'multipoints',
    type: SHAPE_TYPES.multipoint,
    shapeOf: ({ points }) => (points.length > 1 ? [points] : []),
  },
];

export const writeShapefile: Writer = (features, { name }) => {
  const layers = KINDS.map((kind) => ({
    ...kind,
    rows: features
      .map(({ geometry, properties }) => ({ shape: kind.shapeOf(partsOf(geometry)), properties }))
      .filter((row) => row.shape.length > 0),
  })).filter((layer) => layer.rows.length > 0);
  const base = name.replace(/[^\w-]+/g, '_').replace(/^_|_$/g, '') || 'shapes';
  const notes: string[] = [];
  const files = layers.flatMap(({ suffix, type, rows }) => {
    const dbf = writeDbf(rows.map((row) => row.properties));
    notes.push(...dbf.notes);
    const contents = {
      ...writeShp(
        type,
        rows.map((row) => row.shape),
      ),
      dbf: dbf.bytes,
      prj: Buffer.from(WGS84),
      cpg: Buffer.from('UTF-8'),
    };
    const stem = layers.length > 1 ? `${base}_${suffix}` : base;
    return Object.entries(contents).map(([extension, bytes]) => ({
      path: `${stem}.${extension}`,
      bytes,
    }));
  });
  return { bytes: writeZip(files), notes: unique(notes) };
};

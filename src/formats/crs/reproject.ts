import { createRequire } from 'node:module';
import proj4 from 'proj4';
import type { Position } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';

export interface Reprojection {
  /** Null when the coordinates are already WGS 84 degrees. */
  move: ((position: Position) => Position) | null;
  notes: string[];
}

/** What proj4 makes of a definition. Its typings leave these fields out. */
interface Parsed {
  projName?: string;
  a: number;
  from_greenwich?: number;
  datumCode?: string;
  datum: { datum_params?: number[] };
}

const CLARKE_1866_RADIUS = 6378206.4;
const WGS84_RADIUS = 6378137;
/** The mean shift for the contiguous United States; the exact one needs grids that we lack. */
const NAD27 = '+proj=longlat +ellps=clrk66 +towgs84=-8,160,176';

const parse = (definition: string) => proj4.Proj(definition) as unknown as Parsed;

function definitionOf(crs: string): string {
  if (/CRS:?84$/i.test(crs)) return 'EPSG:4326';
  const code = /^(?:.*EPSG\W+(?:[\d.]*[:/])?)?(\d{4,6})$/i.exec(crs)?.[1];
  if (!code) return crs;
  if (code === '4326') return 'EPSG:4326';
  const entry = createRequire(import.meta.url)(`epsg-index/s/${code}.json`) as { proj4: string };
  return entry.proj4;
}

function build(crs: string): Reprojection {
  const source = parse(definitionOf(crs).replace(/\+(nad|geoid)grids=(?!@null)\S*/g, ''));
  const notes: string[] = [];
  const shifted = source.datum.datum_params?.some((value) => value !== 0) ?? false;
  if (source.a === CLARKE_1866_RADIUS && !shifted) {
    source.datum = parse(NAD27).datum;
    source.datumCode = 'nad27';
    notes.push('The file uses NAD27. Its shift to WGS 84 is approximate, so check it on the map.');
  } else if (source.a !== WGS84_RADIUS || shifted) {
    notes.push(
      'The file uses another datum. Its shift to WGS 84 is approximate, so check it on the map.',
    );
  } else if (source.projName === 'longlat' && !source.from_greenwich) {
    // NAD83 is taken as WGS 84, as GDAL and ArcGIS do by default. They differ by a metre or two.
    return { move: null, notes };
  }
  const converter = proj4(source as unknown as string, 'EPSG:4326');
  return { move: (position) => converter.forward<Position>(position), notes };
}

/** From a coordinate system, given as WKT or an EPSG code, to WGS 84 degrees. */
export function reprojectionFrom(crs: string): Reprojection {
  try {
    return build(crs.trim());
  } catch {
    const name = crs.length < 40 ? ` ${crs.trim()}` : '';
    throw new InputError(`its coordinate system${name} is not one that Dipper knows`, {
      needs: 'crs',
    });
  }
}

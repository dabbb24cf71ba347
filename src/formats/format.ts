import type { Parts } from '../domain/geometry/parts';
import type { Geometry } from '../domain/geometry/types';

export type Properties = Record<string, unknown>;

export interface Feature {
  geometry: Geometry;
  properties: Properties;
}

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
  /** Files that travel beside a bare .shp. */
  sidecars?: SourceFile[];
}

/** A feature as its file has it: not yet reprojected, checked or repaired. */
export interface RawFeature {
  parts: Parts;
  properties: Properties;
}

export interface RawLayer {
  /** A reader may decode each one only as it is reached, so that a county fits in memory. */
  features: Iterable<RawFeature> & { length: number };
  /** WKT or an EPSG code, or null when the file does not say. */
  crs: string | null;
  notes: string[];
}

export const lazily = <T>(
  items: T[],
  read: (item: T, index: number) => RawFeature,
): RawLayer['features'] => ({
  length: items.length,
  *[Symbol.iterator]() {
    for (const [index, item] of items.entries()) yield read(item, index);
  },
});

/** A file's layers by name. Only the chosen one is decoded. */
export type Layers = Map<string, () => RawLayer>;

export interface WriteOptions {
  /** The name that the layer, document or job gets inside the file. */
  name: string;
  jobNumber?: number | undefined;
}

/** Whatever did not fit the format is named in the notes, never dropped silently. */
export interface Written {
  bytes: Uint8Array;
  notes: string[];
}

export type Writer = (features: Feature[], options: WriteOptions) => Written;

/** A value as text, for formats that have no nested values. */
export function asText(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

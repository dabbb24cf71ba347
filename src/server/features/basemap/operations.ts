import type { BasemapKind } from '../../../contract/basemap';
import type { Geometry } from '../../../domain/geometry/types';
import { toWkb } from '../../../domain/geometry/wkb';
import { insertMany } from '../../db/insert-many';
import type { Write } from '../../records/write';

export interface BasemapFeature {
  kind: BasemapKind;
  name: string;
  geometry: Geometry;
}

export function addBasemapFeatures({ trx }: Write, features: BasemapFeature[]): Promise<void> {
  const rows = features.map((feature) => ({ ...feature, geometry: toWkb(feature.geometry) }));
  return insertMany(trx, 'basemapFeatures', rows);
}

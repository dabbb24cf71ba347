import type { z } from 'zod';
import type { Answer, Route } from '../../contract/core/route';
import type { Geometry } from '../../domain/geometry/types';
import { type Edition, unpackPoints } from '../../domain/points/packing';
import { patchPoints, type PointTable, rowsOf } from '../../domain/points/table';
import { request } from './request';

export interface MapFeature<Properties = unknown> {
  type: 'Feature';
  id: number;
  geometry: Geometry;
  properties: Properties;
}

export type FeatureOf<R extends Route> = R['properties'] extends z.ZodObject
  ? MapFeature<z.output<R['properties']>>
  : Answer<R> extends { features: (infer F)[] }
    ? F
    : never;

/** A layer's route, and the ids or list filters that narrow it. */
export interface LayerCall {
  route: Route;
  search?: Record<string, string> | undefined;
  /** It is not wanted for now, so it is not fetched. */
  isIdle?: boolean;
}

/** A layer of very many points has a table, and no features. */
export interface LayerData {
  features: MapFeature[];
  table?: PointTable;
  version?: string;
}

export const NO_FEATURES: MapFeature[] = [];

type Answered = LayerData & Edition;

function withChanges(before: LayerData, { features, table, version, removed = [] }: Answered) {
  if (before.table && table)
    return { features, version, table: patchPoints(before.table, rowsOf(table), removed) };
  const changed = new Map(features.map((feature) => [feature.id, feature]));
  const kept = before.features
    .filter(({ id }) => !removed.includes(id))
    .map((feature) => changed.get(feature.id) ?? feature);
  return { version, features: [...new Set([...kept, ...features])] };
}

/** Asks only for what has changed since `before`, and gives that same object if nothing has. */
export async function fetchLayer(
  { route, search }: LayerCall,
  before?: LayerData,
  signal?: AbortSignal,
): Promise<LayerData> {
  const query = search ?? (route.query && { since: before?.version });
  const response = await request(route, { signal, query });
  // Without `since`, the browser revalidates by ETag, and an unchanged layer is not read again.
  if (before?.version && response.headers.get('etag') === `W/"${before.version}"`) return before;
  const answer: Answered =
    route.response === 'points'
      ? { ...unpackPoints(await response.arrayBuffer()), features: NO_FEATURES }
      : ((await response.json()) as Answered);
  return before && answer.removed ? withChanges(before, answer) : answer;
}

/** Features even of a table, for the few points that a search by id gives. */
export const featuresOf = ({ features, table }: LayerData): MapFeature[] =>
  table
    ? rowsOf(table).map(({ id, position, properties }) => ({
        type: 'Feature',
        id,
        geometry: { type: 'Point', coordinates: position },
        properties,
      }))
    : features;

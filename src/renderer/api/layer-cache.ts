import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Entity } from '../../contract/core/entities';
import type { Problem } from '../../contract/core/problem';
import type { Answer, Route } from '../../contract/core/route';
import type { Geometry } from '../../domain/geometry/types';
import { problemOf, request } from './request';

/** Map layers are too large for Redux, and outlive the map so that it repaints at once. */

export interface MapFeature<Properties = unknown> {
  type: 'Feature';
  id: number;
  geometry: Geometry;
  properties: Properties;
}

export type FeatureOf<R extends Route> = Answer<R> extends { features: (infer F)[] } ? F : never;

interface Loaded {
  features: MapFeature[];
  tag?: string | null;
  problem?: Problem;
}

let loaded: ReadonlyMap<Route, Loaded> = new Map();
const watchers = new Map<Route, number>();
const latestCall = new Map<Route, AbortController>();
const listeners = new Set<() => void>();
const NONE: MapFeature[] = [];

function publish(next: ReadonlyMap<Route, Loaded>): void {
  loaded = next;
  for (const listener of listeners) listener();
}

async function load(route: Route): Promise<void> {
  latestCall.get(route)?.abort();
  const call = new AbortController();
  latestCall.set(route, call);
  const before = loaded.get(route);
  let entry: Loaded;
  try {
    // The browser revalidates by ETag. Keeping the same array then spares the map its work too.
    const response = await request(route, { signal: call.signal });
    const tag = response.headers.get('etag');
    if (tag && tag === before?.tag) return;
    entry = { tag, features: ((await response.json()) as Loaded).features };
  } catch (error) {
    entry = { features: before?.features ?? NONE, problem: problemOf(error) };
  }
  if (!call.signal.aborted) publish(new Map(loaded).set(route, entry));
}

export function refreshLayers(entities?: readonly Entity[]): void {
  for (const [route, count] of watchers) {
    const outdated = !entities || route.reads?.some((entity) => entities.includes(entity));
    if (count > 0 && outdated) void load(route);
  }
}

export const forgetLayers = () => publish(new Map());

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Keeps some layers loaded. The list must be the same array from one render to the next. */
export function useLayerData(routes: readonly Route[]): ReadonlyMap<Route, Loaded> {
  useEffect(() => {
    const watch = (route: Route, step: number) =>
      watchers.set(route, (watchers.get(route) ?? 0) + step);
    for (const route of routes) {
      if (!watchers.get(route)) void load(route);
      watch(route, 1);
    }
    return () => routes.forEach((route) => watch(route, -1));
  }, [routes]);
  return useSyncExternalStore(subscribe, () => loaded);
}

export function useFeatures<R extends Route>(route: R, wanted = true): FeatureOf<R>[] {
  const data = useLayerData(useMemo(() => (wanted ? [route] : []), [route, wanted]));
  return ((wanted && data.get(route)?.features) || NONE) as FeatureOf<R>[];
}

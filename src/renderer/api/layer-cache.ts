import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Entity } from '../../contract/core/entities';
import type { Problem } from '../../contract/core/problem';
import type { Route } from '../../contract/core/route';
import {
  type FeatureOf,
  fetchLayer,
  type LayerCall,
  type LayerData,
  NO_FEATURES,
} from './layer-data';
import { problemOf } from './request';

/** Map layers are too large for Redux, and outlive the map so that it repaints at once. */

export type { FeatureOf } from './layer-data';

export interface CachedLayer extends LayerData {
  problem?: Problem;
}

interface Watch extends LayerCall {
  count: number;
  latest?: AbortController;
}

/** How many searches that nobody is looking at are kept, for coming back to the map. */
const IDLE_SEARCHES = 6;

let loaded: ReadonlyMap<string, CachedLayer> = new Map();
const watches = new Map<string, Watch>();
const listeners = new Set<() => void>();

const keyOf = ({ route, search }: LayerCall) => `${route.path}?${new URLSearchParams(search)}`;

function publish(next: ReadonlyMap<string, CachedLayer>): void {
  loaded = next;
  for (const listener of listeners) listener();
}

async function load(watch: Watch): Promise<void> {
  watch.latest?.abort();
  const { signal } = (watch.latest = new AbortController());
  const before = loaded.get(keyOf(watch));
  let entry: CachedLayer;
  try {
    entry = await fetchLayer(watch, before, signal);
    if (entry.problem) entry = { ...entry, problem: undefined };
  } catch (error) {
    entry = { features: NO_FEATURES, ...before, problem: problemOf(error) };
  }
  if (signal.aborted || entry === before) return;
  const next = new Map(loaded).set(keyOf(watch), entry);
  const idle = [...watches].filter(([, { count, search }]) => search && count === 0);
  for (const [key] of idle.slice(0, -IDLE_SEARCHES)) {
    next.delete(key);
    watches.delete(key);
  }
  publish(next);
}

export function refreshLayers(entities?: readonly Entity[]): void {
  for (const watch of watches.values()) {
    const outdated = !entities || watch.route.reads?.some((entity) => entities.includes(entity));
    if (watch.count > 0 && outdated) void load(watch);
  }
}

export const forgetLayers = () => publish(new Map());

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Keeps some layers loaded. The list must be the same array from one render to the next. */
export function useLayerData(calls: readonly LayerCall[]): (CachedLayer | undefined)[] {
  useEffect(() => {
    const mine = calls
      .filter(({ isIdle }) => !isIdle)
      .map(({ route, search }) => {
        const watch = watches.get(keyOf({ route, search })) ?? { route, search, count: 0 };
        watches.set(keyOf(watch), watch);
        if (watch.count++ === 0) void load(watch);
        return watch;
      });
    // Let go a moment later, so that a layer which stays in the next list is not asked for again.
    return () => queueMicrotask(() => mine.forEach((watch) => watch.count--));
  }, [calls]);
  const all = useSyncExternalStore(subscribe, () => loaded);
  return useMemo(() => calls.map((call) => all.get(keyOf(call))), [calls, all]);
}

export function useFeatures<R extends Route>(route: R, wanted = true): FeatureOf<R>[] {
  const [data] = useLayerData(useMemo(() => (wanted ? [{ route }] : []), [route, wanted]));
  return (data?.features ?? NO_FEATURES) as FeatureOf<R>[];
}

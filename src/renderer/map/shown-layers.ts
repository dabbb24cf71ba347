import { useMemo } from 'react';
import { shallowEqual } from 'react-redux';
import type { MapState } from '../../contract/map-state';
import { sum } from '../../domain/arrays';
import type { Box } from '../../domain/geometry/types';
import { countInside, type Crowd } from '../../domain/points/clusters';
import type { PointTable } from '../../domain/points/table';
import { type CachedLayer, useLayerData } from '../api/layer-cache';
import { type MapFeature, NO_FEATURES } from '../api/layer-data';
import { useLookups, useSettings } from '../api/session';
import { useIsDark } from '../ui/theme-toggle';
import { featuresNear } from './hit-test';
import { boxInView } from './in-view';
import type { Layer } from './layer';
import { type District, type Look, type MapLayer, type Named, offersLabels } from './registry';

/** A layer with its data, after the filters. */
export interface ShownLayer {
  layer: MapLayer;
  look: Look;
  features: MapFeature<Named>[];
  crowd?: Crowd<Named>;
  /** The properties of all its features, shown or not. */
  all: Named[];
  /** Undefined until it has loaded. */
  count: number | undefined;
  drawn: Layer[];
  problem: CachedLayer['problem'];
}

const EARTH: Box = [-181, -91, 181, 91];
const NOT_LOADED: CachedLayer = { features: NO_FEATURES };
const TOO_FAR: CachedLayer = { features: NO_FEATURES, version: 'none' };
/** What each layer that follows the view last loaded, to show until its next box has come. */
const lastInView = new WeakMap<MapLayer, CachedLayer>();
const remembered = new WeakMap<CachedLayer, Map<string, { inputs: unknown[]; value: unknown }>>();

/** Ticking a site type must not make MapLibre cut thousands of blocks into tiles again. */
function remember<T>(data: CachedLayer, key: string, inputs: unknown[], compute: () => T): T {
  const known = remembered.get(data) ?? new Map<string, { inputs: unknown[]; value: unknown }>();
  remembered.set(data, known);
  if (!shallowEqual(known.get(key)?.inputs, inputs)) known.set(key, { inputs, value: compute() });
  return known.get(key)?.value as T;
}

function show(layer: MapLayer, data: CachedLayer, look: Look, hiddenTags: string[]): ShownLayer {
  const table = data.table as PointTable<Named> | undefined;
  const given = data.features as MapFeature<Named>[];
  const { all, tags, sizes } = remember(data, layer.id, [], () => {
    const properties = table?.properties ?? given.map((feature) => feature.properties);
    return {
      all: properties,
      tags: new Set(layer.tagsOf && properties.flatMap(layer.tagsOf)),
      sizes:
        table && countInside({ table, shown: new Uint8Array(properties.length).fill(1) }, EARTH),
    };
  });
  const hidden = new Set(hiddenTags.filter((tag) => tags.has(tag)));
  const inputs = [[...hidden].join(), ...(Object.values(look) as unknown[])];
  return remember(data, `${layer.id} ${look.isBackdrop}`, inputs, () => {
    const passes = (properties: Named) =>
      (layer.holds?.(properties, look) ?? true) &&
      !layer.tagsOf?.(properties).some((tag) => hidden.has(tag));
    const features = given.filter(({ properties }) => passes(properties));
    const crowd = table && { table, shown: Uint8Array.from(all, (each) => Number(passes(each))) };
    const count = sizes ? sum(sizes.filter((_, group) => crowd?.shown[group])) : features.length;
    const drawn = layer.draw?.(features, look) ?? [];
    return {
      layer,
      look,
      features,
      crowd,
      all,
      drawn,
      problem: data.problem,
      count: data.version ? count : undefined,
    };
  });
}

/** Works something out of a layer for a view, once. A filter leaves the other layers as they were. */
export function perLayer<View, T>(compute: (shown: ShownLayer, view: View) => T) {
  const known = new WeakMap<ShownLayer, { view: View; value: T }>();
  return (shown: ShownLayer, view: View): T => {
    const last = known.get(shown);
    const entry = last?.view === view ? last : { view, value: compute(shown, view) };
    known.set(shown, entry);
    return entry.value;
  };
}

/** Each set of properties in the box, with how many features have it. */
export function tally({ crowd, features }: ShownLayer, box: Box): [Named, number][] {
  if (!crowd) return featuresNear(features, box).map(({ properties }) => [properties, 1]);
  const counts = countInside(crowd, box);
  return crowd.table.properties.map((properties, group) => [properties, counts[group] ?? 0]);
}

export function useDistrict(): District {
  const [settings, lookups] = [useSettings(), useLookups()];
  return useMemo(() => ({ settings, lookups }), [settings, lookups]);
}

type Options = Partial<MapState> & { isBackdrop?: boolean };

/** Loads, filters and draws some of the registry's layers. The list must be stable between renders. */
export function useShownLayers(offered: readonly MapLayer[], options: Options): ShownLayer[] {
  const { hiddenLayers, unlabelledLayers, hiddenTags, searches, isBackdrop = false } = options;
  const [district, isDark] = [useDistrict(), useIsDark()];
  const { view } = options;
  // Text, so that a move which leaves every box as it was changes nothing here.
  const boxes = offered
    .map(({ inViewFrom }) => (view && view.zoom >= (inViewFrom ?? Infinity) ? boxInView(view) : ''))
    .join(' ');
  const calls = useMemo(
    () =>
      offered
        .map((layer, index) => {
          const box = boxes.split(' ')[index];
          const search = box ? { box } : layer.search && searches?.[layer.id];
          return { layer, route: layer.route, search, isIdle: Boolean(layer.inViewFrom) && !box };
        })
        .filter(({ layer }) => !hiddenLayers?.includes(layer.id)),
    [offered, hiddenLayers, searches, boxes],
  );
  const data = useLayerData(calls);
  return useMemo(
    () =>
      calls.map(({ layer, search, isIdle }, index) => {
        const showLabels =
          offersLabels(layer, district.settings) && !unlabelledLayers?.includes(layer.id);
        const look = { ...district, isDark, isBackdrop, showLabels };
        const loaded = isIdle ? TOO_FAR : (data[index] ?? lastInView.get(layer) ?? NOT_LOADED);
        if (layer.inViewFrom) lastInView.set(layer, loaded);
        // What was searched for is shown whatever is ticked, or a search could seem to find nothing.
        return show(layer, loaded, look, search ? [] : (hiddenTags ?? []));
      }),
    [calls, data, district, isDark, isBackdrop, unlabelledLayers, hiddenTags],
  );
}

import type { GeoJSONSource, Map as MapLibre } from 'maplibre-gl';
import { useEffect, useRef } from 'react';
import { useMap } from 'react-map-gl/maplibre';
import { shallowEqual } from 'react-redux';
import type { ShapeLayer } from './layer';
import { describe, type Part, styleLayerOf } from './shape-styles';

const PREFIX = 'dipper:';
/** Tiles overlap by their own width from this zoom on, so a wide band is not cut at their edges. */
const BANDED_SOURCE = { maxzoom: 14, buffer: 512 };

type Shown = Map<string, { layer: ShapeLayer; parts: Part[] }>;

const looksSame = (a: ShapeLayer, b: ShapeLayer) =>
  shallowEqual(a.style, b.style) &&
  (typeof a.style !== 'function' || a.style === b.style) &&
  (a.data === b.data || shallowEqual(a.data, b.data));

function updateSource(map: MapLibre, shown: Shown, layer: ShapeLayer): Part[] {
  const id = PREFIX + layer.id;
  const [source, before] = [map.getSource<GeoJSONSource>(id), shown.get(id)];
  if (source && before && looksSame(before.layer, layer)) return before.parts;
  const { data, parts } = describe(layer);
  shown.set(id, { layer, parts });
  if (source) void source.setData(data);
  else if (parts.length > 0)
    map.addSource(id, { type: 'geojson', data, ...(parts.includes('band') && BANDED_SOURCE) });
  return parts;
}

/** The first of the labels that the basemap ends with. Streets keep their names inside a shape. */
function basemapNames(map: MapLibre): string | undefined {
  const own = map.getLayersOrder().filter((id) => !id.startsWith(PREFIX));
  return own[own.findLastIndex((id) => map.getLayer(id)?.type !== 'symbol') + 1];
}

/** Fills go under the basemap's names, and lines over them: a name must not hide spray that is off. */
function levelOf({ isTopmost }: ShapeLayer, part: Part): number {
  if (isTopmost) return 3;
  return part === 'fill' || part === 'band' ? 0 : part === 'label' ? 2 : 1;
}

/** Changes only what differs, since any change to the style costs a frame. */
function show(map: MapLibre, shown: Shown, layers: ShapeLayer[]): void {
  const wanted = layers
    .flatMap((layer) =>
      updateSource(map, shown, layer).map((part) => ({
        style: styleLayerOf(PREFIX + layer.id, part),
        level: levelOf(layer, part),
      })),
    )
    .toSorted((a, b) => a.level - b.level);
  const ids = wanted.map(({ style }) => style.id);
  const present = map.getLayersOrder().filter((id) => id.startsWith(PREFIX));
  if (!shallowEqual(ids, present)) {
    for (const id of present) if (!ids.includes(id)) map.removeLayer(id);
    const names = basemapNames(map);
    for (const { style, level } of wanted) {
      const under = level === 0 ? names : undefined;
      if (present.includes(style.id)) map.moveLayer(style.id, under);
      else map.addLayer(style, under);
    }
  }
  for (const id of shown.keys()) {
    if (layers.some((layer) => PREFIX + layer.id === id)) continue;
    if (map.getSource(id)) map.removeSource(id);
    shown.delete(id);
  }
}

/** Keeps the layers on the enclosing map, also when its basemap is swapped from under them. */
export function ShapeLayers({ layers }: { layers: ShapeLayer[] }) {
  const map = useMap().current?.getMap();
  const shown = useRef<Shown>(new Map());
  useEffect(() => {
    if (!map) return;
    // Unlike isStyleLoaded, this does not also wait for every tile.
    const update = () =>
      (map.style as { _loaded: boolean } | undefined)?._loaded && show(map, shown.current, layers);
    update();
    map.on('styledata', update);
    return () => void map.off('styledata', update);
  }, [map, layers]);
  return null;
}

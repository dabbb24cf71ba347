import type { Layer } from '@deck.gl/core';
import { MapLibreOverlay } from '@deck.gl/maplibre';
import { useEffect, useRef } from 'react';
import { useControl } from 'react-map-gl/maplibre';
import { shallowEqual } from 'react-redux';

/** deck.gl, on a canvas of its own over the enclosing map. */
export function DeckLayers({ layers }: { layers: Layer[] }) {
  // Smoothing the whole canvas is slow without a graphics card, and dots smooth their own edges.
  const overlay = useControl(
    () => new MapLibreOverlay({ deviceProps: { webgl: { antialias: false } } }),
  );
  const shown = useRef<Layer[]>([]);
  useEffect(() => {
    if (!shallowEqual(shown.current, layers)) overlay.setProps({ layers });
    shown.current = layers;
  }, [overlay, layers]);
  return null;
}

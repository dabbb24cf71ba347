import { useMemo } from 'react';
import { useLayerData } from '../api/layer-cache';
import { useSettings } from '../api/session';
import { useIsDark } from '../ui/theme-toggle';
import { type MapLayer, type NamedFeature, offersLabels } from './registry';

interface Options {
  unlabelled?: readonly string[];
  isBackdrop?: boolean;
}

/** Loads some of the registry's layers and draws them. The list must be stable between renders. */
export function useDrawnLayers(
  layers: readonly MapLayer[],
  { unlabelled, isBackdrop = false }: Options,
) {
  const [settings, isDark] = [useSettings(), useIsDark()];
  const data = useLayerData(useMemo(() => layers.map(({ route }) => route), [layers]));
  return useMemo(() => {
    const loaded = layers.map((layer) => ({
      layer,
      features: (data.get(layer.route)?.features ?? []) as NamedFeature[],
      problem: data.get(layer.route)?.problem,
    }));
    const drawn = loaded.flatMap(({ layer, features }) =>
      layer.draw(features, {
        settings,
        isDark,
        isBackdrop,
        showLabels: offersLabels(layer, settings) && !unlabelled?.includes(layer.id),
      }),
    );
    return { loaded, drawn };
  }, [layers, data, settings, isDark, isBackdrop, unlabelled]);
}

export type LoadedLayer = ReturnType<typeof useDrawnLayers>['loaded'][number];

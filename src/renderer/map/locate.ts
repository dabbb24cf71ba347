import { boxAround, boxOf } from '../../domain/geometry/box';
import type { Box, Geometry } from '../../domain/geometry/types';
import { featuresOf, fetchLayer } from '../api/layer-data';
import type { District, MapLayer, Target } from './registry';
import { roomyBox } from './side-map';

export const NO_RECORDS = 'No records available';

/** What a layer's route finds for these ids or filters, whether or not the map is showing it. */
export async function findInLayer(layer: MapLayer, search: Record<string, string>) {
  const features = featuresOf(await fetchLayer({ route: layer.route, search }));
  const ids = search.ids?.split(',').map(Number);
  return ids ? ids.flatMap((id) => features.find((feature) => feature.id === id) ?? []) : features;
}

/** The features that were asked for, each with its layer. It fails if there are none. */
export async function findTargets(layers: MapLayer[], targets: Target[], district: District) {
  const found = await Promise.all(
    targets.map(async ({ as, ids }) => {
      const first = layers.find(({ sent }) => sent?.as === as);
      if (!first) throw new Error('That kind of record is not among the layers that you can see.');
      const named = layers.filter(({ route }) => route === first.route);
      const features = ids.length > 0 ? await findInLayer(first, { ids: ids.join() }) : [];
      return features.map((feature) => ({
        ...feature,
        layer: named.find(({ holds }) => holds?.(feature.properties as object, district)) ?? first,
      }));
    }),
  );
  const message = layers.find(({ sent }) => sent?.as === targets[0]?.as)?.sent?.noIds;
  if (found.flat().length === 0) throw new Error(message ?? NO_RECORDS);
  return found.flat();
}

export function boxOfFeatures(
  features: { geometry: Geometry; bbox?: Box | undefined }[],
): Box | null {
  const box = boxAround(features.map(({ geometry, bbox }) => bbox ?? boxOf(geometry)));
  return roomyBox(box, features.length === 1 ? 0.4 : 0.05);
}

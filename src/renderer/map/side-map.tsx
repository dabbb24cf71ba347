import { type ReactNode, useMemo } from 'react';
import { boxOf, growBox } from '../../domain/geometry/box';
import { distanceMetres } from '../../domain/geometry/measure';
import type { Box, Geometry } from '../../domain/geometry/types';
import { snap } from './hit-test';
import type { Layer } from './layer';
import { LayerFailure } from './layer-failure';
import { MapView } from './map-view';
import { useRegistry } from './registry';
import { useShownLayers } from './shown-layers';
import type { MapTool } from './tool';

const LEAST_ROOM_METRES = 200;

/** A box with room around it, so that a shape is seen with its neighbours. */
export function roomyBox(subject: Geometry | Box | null | undefined, share = 0.12): Box | null {
  const box = !subject || Array.isArray(subject) ? subject : boxOf(subject);
  if (!box || !Number.isFinite(box[0])) return null;
  const diagonal = distanceMetres([box[0], box[1]], [box[2], box[3]]);
  const [west, south, east, north] = growBox(box, Math.max(LEAST_ROOM_METRES, share * diagonal));
  return [west, Math.max(south, -85), east, Math.min(north, 85)];
}

interface Props {
  layers?: Layer[];
  tool?: MapTool;
  /** The map goes here whenever these bounds change. */
  focus: Geometry | Box | null | undefined;
  /** Backdrop layers to leave out, because this map draws their features itself. */
  without?: string;
  children?: ReactNode;
}

/** The map beside a form or a record, with zones, blocks and exclusions faintly behind. */
export function SideMap({ layers = [], tool, focus, without, children }: Props) {
  const registry = useRegistry();
  const backdrop = useMemo(
    () => registry.layers.filter((layer) => layer.isBackdrop && layer.id !== without),
    [registry, without],
  );
  const shown = useShownLayers(backdrop, { isBackdrop: true });
  const bounds = useMemo(() => JSON.stringify(roomyBox(focus)), [focus]);
  const fit = useMemo(() => JSON.parse(bounds) as Box | null, [bounds]);
  return (
    <MapView
      layers={[...shown.flatMap(({ drawn }) => drawn), ...layers]}
      tool={tool}
      fit={fit}
      snapTo={(pointer) =>
        snap(
          pointer,
          shown.map(({ features }) => features),
        )
      }
    >
      {children}
      <LayerFailure shown={shown} />
    </MapView>
  );
}

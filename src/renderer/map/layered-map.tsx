import { type ComponentProps, useDeferredValue, useMemo, useState } from 'react';
import type { View } from '../../contract/map-state';
import { formatNumber } from '../../domain/units';
import { useWords } from '../ui/use-words';
import { useCrowds } from './crowd/use-crowds';
import { useNames } from './crowd/use-names';
import type { Frame } from './frame';
import { featuresAt, snap } from './hit-test';
import { LayerFailure } from './layer-failure';
import { LiveLegend } from './legend';
import { MapView } from './map-view';
import classes from './map.module.css';
import type { MapLayer } from './registry';
import type { ShownLayer } from './shown-layers';
import type { Pointer } from './tool';

export interface Hit {
  layer: MapLayer;
  id: number;
  name?: string | undefined;
}

interface Props extends Omit<ComponentProps<typeof MapView>, 'layers' | 'onFrame' | 'snapTo'> {
  shown: ShownLayer[];
  /** Given everything under a click that the tool does not take. */
  onPick?: ((hits: Hit[]) => void) | undefined;
  onZoomTo?: (view: View) => void;
  /** Crowds step back while something else needs to be seen. */
  isFaint?: boolean;
}

const CLUSTER_ZOOM_STEP = 1.5;

/** A map of the registry's layers, with their crowds, a legend, and what is under the pointer. */
export function LayeredMap({
  shown,
  tool = {},
  onPick,
  onZoomTo,
  isFaint = false,
  children,
  ...map
}: Props) {
  const words = useWords();
  const [frame, setFrame] = useState<Frame | null>(null);
  const [pointer, setPointer] = useState<Pointer | null>(null);
  const crowds = useCrowds(shown, frame, isFaint);
  // The map answers a filter first, and the legend after it.
  const counted = useDeferredValue(shown);
  const drawn = useMemo(() => shown.flatMap((layer) => layer.drawn), [shown]);

  function look(place: Pointer) {
    const marks = crowds.at(place);
    const singles = marks.filter(({ count }) => count === 1);
    const hits: Hit[] = [
      ...singles.map(({ of, id }) => ({ layer: of.layer, id })),
      ...shown.flatMap(({ layer, features }) =>
        featuresAt(features, place).map(({ id, properties }) => ({
          layer,
          id,
          name: properties.name,
        })),
      ),
    ].sort((a, b) => a.layer.pickRank - b.layer.pickRank);
    return { hits, singles, cluster: singles.length > 0 ? undefined : marks[0] };
  }
  function pick(place: Pointer) {
    const { hits, singles, cluster } = look(place);
    if (cluster && frame) {
      const [longitude, latitude] = cluster.position;
      onZoomTo?.({ longitude, latitude, zoom: frame.zoom + CLUSTER_ZOOM_STEP });
    } else if (!crowds.fanOut(singles)) onPick?.(hits);
  }

  const { hits: [hovered] = [], cluster } = pointer ? look(pointer) : {};
  const nameOf = useNames(hovered?.layer.crowd ? [hovered] : []);
  const caption = cluster
    ? `${words(cluster.of.layer.title)}: ${formatNumber(cluster.count)}`
    : hovered && (hovered.name ?? nameOf(hovered));
  const isClickable = onPick && (cluster ?? (hovered && !hovered.layer.choosesForAll));
  return (
    <MapView
      {...map}
      layers={[...drawn, ...crowds.layers]}
      onFrame={(next) => {
        setFrame(next);
        // What the pointer was on has moved from under it.
        if (next.box.join() !== frame?.box.join()) setPointer(null);
      }}
      snapTo={(place) =>
        snap(
          place,
          shown.map(({ features }) => features),
          look(place).singles.map(({ position }) => position),
        )
      }
      tool={{
        ...tool,
        cursor: tool.cursor ?? (isClickable ? 'pointer' : undefined),
        onClick: tool.onClick ?? (onPick && pick),
        onMove(place) {
          setPointer(place);
          tool.onMove?.(place);
        },
      }}
    >
      <LayerFailure shown={shown} />
      {frame && <LiveLegend shown={counted} box={frame.box} />}
      {pointer && (
        <div className={classes.readout} data-testid="readout">
          {caption && `${caption} · `}
          {pointer.position[1].toFixed(6)}, {pointer.position[0].toFixed(6)}
        </div>
      )}
      {children}
    </MapView>
  );
}

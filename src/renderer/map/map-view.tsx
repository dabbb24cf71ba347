import 'maplibre-gl/dist/maplibre-gl.css';
import { useWindowEvent } from '@mantine/hooks';
import * as maplibre from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  AttributionControl,
  Map,
  type MapRef,
  NavigationControl,
  ScaleControl,
} from 'react-map-gl/maplibre';
import { metresPerDegree } from '../../domain/geometry/measure';
import type { Box } from '../../domain/geometry/types';
import { useSettings } from '../api/session';
import { Failure } from '../ui/states';
import { useIsDark } from '../ui/theme-toggle';
import { useBasemap } from './basemap';
import { DeckLayers } from './deck-layers';
import { exclusionsOnTop } from './exclusion-layers';
import { isShapeLayer, type Layer } from './layer';
import classes from './map.module.css';
import { ShapeLayers } from './shape-layers';
import { pixelsPerDegree } from './shape-styles';
import type { MapTool, Pointer } from './tool';

maplibre.setWorkerUrl(workerUrl);
// Keeps the workers alive between screens, so that the next map draws at once.
maplibre.prewarm();

const FIT = { padding: 30, maxZoom: 17 };
const REACH_PIXELS = { mouse: 9, touch: 18 };

interface View {
  longitude: number;
  latitude: number;
  zoom: number;
}

function pointerOf({
  lngLat,
  target,
  type,
}: maplibre.MapMouseEvent | maplibre.MapTouchEvent): Pointer {
  const { lng, lat } = lngLat.wrap();
  const metresPerPixel = metresPerDegree(lat).east / pixelsPerDegree(target.getZoom());
  return {
    position: [lng, lat],
    reachMetres: metresPerPixel * REACH_PIXELS[type.startsWith('touch') ? 'touch' : 'mouse'],
  };
}

interface Props {
  layers: Layer[];
  tool?: MapTool | undefined;
  /** Where to start. Default: the district's centre. */
  view?: View | null;
  /** The map goes to this box, and again whenever it is a new array. */
  fit?: Box | null | undefined;
  onView?: (view: View) => void;
  satellite?: boolean;
  /** Rendered within the map, where markers and `useMap` work. */
  inside?: ReactNode;
  children?: ReactNode;
}

/** Every map in Dipper: the basemap, the layers over it, and one tool for the pointer. */
export function MapView({
  layers,
  tool = {},
  view,
  fit,
  onView,
  satellite = false,
  inside,
  children,
}: Props) {
  const settings = useSettings();
  const { style, notice } = useBasemap(useIsDark(), satellite);
  const map = useRef<MapRef>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [isReady, setReady] = useState(false);
  const centre = {
    longitude: settings.MAP_CENTER_LONGITUDE,
    latitude: settings.MAP_CENTER_LATITUDE,
    zoom: settings.MAP_DEFAULT_ZOOM,
  };

  const reportView = (shown: Pick<maplibre.Map, 'getCenter' | 'getZoom'>) => {
    const { lng, lat } = shown.getCenter();
    onView?.({ longitude: lng, latitude: lat, zoom: shown.getZoom() });
  };
  const goTo = useEffectEvent((box: Box) => map.current?.fitBounds(box, { ...FIT, duration: 0 }));
  useEffect(() => {
    if (fit && isReady) goTo(fit);
  }, [fit, isReady]);

  // A drag can end anywhere, not only over the map.
  useWindowEvent('mouseup', () => tool.onRelease?.());
  const press = (event: maplibre.MapMouseEvent | maplibre.MapTouchEvent) => {
    const isPrimary = !('button' in event.originalEvent) || event.originalEvent.button === 0;
    if (isPrimary && tool.onPress?.(pointerOf(event))) event.preventDefault();
  };
  const all = exclusionsOnTop([...layers, ...(tool.layers ?? [])]);
  const dense = all.flatMap((layer) => (isShapeLayer(layer) ? [] : [layer]));
  return (
    <div className={classes.map} data-map-ready={isReady}>
      <Map
        ref={map}
        mapLib={maplibre}
        mapStyle={style}
        initialViewState={fit ? { bounds: fit, fitBoundsOptions: FIT } : (view ?? centre)}
        attributionControl={false}
        // Shift-click selects, and a double click ends a drawing.
        boxZoom={false}
        doubleClickZoom={!tool.onPress}
        dragRotate={false}
        touchPitch={false}
        renderWorldCopies={false}
        fadeDuration={0}
        cursor={tool.cursor ?? 'grab'}
        onStyleData={({ target }) => {
          if (isReady) return;
          target.touchZoomRotate.disableRotation();
          setReady(true);
          reportView(target);
        }}
        // Once the map is up, a tile that fails leaves only a gap in the background.
        onError={({ error }) => !map.current && setFailure(error.message)}
        onMoveEnd={({ target }) => reportView(target)}
        onClick={(event) => tool.onClick?.(pointerOf(event))}
        onContextMenu={(event) => tool.onRightClick?.(pointerOf(event))}
        onMouseDown={press}
        onTouchStart={press}
        onMouseMove={(event) => tool.onMove?.(pointerOf(event))}
        onTouchMove={(event) => tool.onMove?.(pointerOf(event))}
        onTouchEnd={() => tool.onRelease?.()}
      >
        <ShapeLayers layers={all.filter(isShapeLayer)} />
        {dense.length > 0 && <DeckLayers layers={dense} />}
        {inside}
        <NavigationControl position="top-right" showCompass={false} />
        <ScaleControl position="bottom-right" unit="imperial" />
        <AttributionControl key={notice} position="top-right" compact customAttribution={notice} />
      </Map>
      {failure && (
        <div className={classes.top}>
          <Failure>
            The map cannot be drawn here, most likely because WebGL is switched off.{' '}
            {failure.slice(0, 120)}
          </Failure>
        </div>
      )}
      {children}
    </div>
  );
}

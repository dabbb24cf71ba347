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
import { districtView, type View } from '../../contract/map-state';
import type { Box, Position } from '../../domain/geometry/types';
import { useSettings } from '../api/session';
import { Failure } from '../ui/states';
import { useIsDark } from '../ui/theme-toggle';
import { useBasemap } from './basemap';
import { DeckLayers } from './deck-layers';
import { exclusionsOnTop } from './exclusion-layers';
import { type Frame, metresPerPixel, stillServes } from './frame';
import { isShapeLayer, type Layer, shapes } from './layer';
import classes from './map.module.css';
import { COLOURS } from './paint';
import { ShapeLayers } from './shape-layers';
import { STREETS_ZOOM } from './street-style';
import type { MapTool, Pointer } from './tool';

maplibre.setWorkerUrl(workerUrl);
// Keeps the workers alive between screens, so that the next map draws at once.
maplibre.prewarm();

const FIT = { padding: 30, maxZoom: 17 };
/** Marks the events of a move to something that was asked for, such as what a search found. */
const SENT = { isSent: true };
const SNAP_MARK = { radius: 7, line: COLOURS.request, width: 2.5 };
const REACH_PIXELS = { mouse: 9, touch: 18 };

type PointerEvent = maplibre.MapMouseEvent | maplibre.MapTouchEvent;
type Camera = Pick<maplibre.Map, 'getCenter' | 'getZoom' | 'getBounds'>;

function pointerOf({ lngLat, target, type }: PointerEvent): Pointer {
  const { lng, lat } = lngLat.wrap();
  return {
    position: [lng, lat],
    reachMetres:
      metresPerPixel(lat, target.getZoom()) *
      REACH_PIXELS[type.startsWith('touch') ? 'touch' : 'mouse'],
  };
}

interface Props {
  layers: Layer[];
  tool?: MapTool | undefined;
  /** Where to start. Default: the district's centre. */
  view?: View | null;
  /** The map goes to this box or view, and again whenever it is a new object. */
  fit?: Box | View | null | undefined;
  onView?: (view: View) => void;
  /** Told what is in view when the map stops, and now and then while it moves. */
  onFrame?: (frame: Frame) => void;
  snapTo?: (pointer: Pointer) => Position | undefined;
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
  onFrame,
  snapTo,
  satellite = false,
  inside,
  children,
}: Props) {
  const settings = useSettings();
  const [hasBeenNear, setBeenNear] = useState(false);
  const { style, notice } = useBasemap(useIsDark(), satellite, hasBeenNear);
  const map = useRef<MapRef>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [isReady, setReady] = useState(false);
  const [snapped, setSnapped] = useState<Position>();
  const frame = useRef<Frame>(null);

  const reportFrame = (camera: Camera, isMoving = false) => {
    const now = { box: camera.getBounds().toArray().flat() as Box, zoom: camera.getZoom() };
    if (now.zoom >= STREETS_ZOOM) setBeenNear(true);
    if (isMoving && frame.current && stillServes(frame.current, now)) return;
    onFrame?.((frame.current = now));
  };
  const reportView = (camera: Camera) => {
    const { lng, lat } = camera.getCenter().wrap();
    onView?.({ longitude: lng, latitude: lat, zoom: camera.getZoom() });
    reportFrame(camera);
  };
  const goTo = useEffectEvent((place: Box | View) =>
    Array.isArray(place)
      ? map.current?.fitBounds(place, { ...FIT, duration: 0 }, SENT)
      : map.current?.jumpTo({ center: [place.longitude, place.latitude], zoom: place.zoom }, SENT),
  );
  useEffect(() => {
    if (fit && isReady) goTo(fit);
  }, [fit, isReady]);

  const aim = (event: PointerEvent): Pointer => {
    const pointer = pointerOf(event);
    const position = tool.snaps && !event.originalEvent.altKey ? snapTo?.(pointer) : undefined;
    setSnapped(position);
    return { ...pointer, position: position ?? pointer.position };
  };
  // A drag can end anywhere, not only over the map.
  useWindowEvent('mouseup', () => tool.onRelease?.());
  const press = (event: PointerEvent) => {
    const isPrimary = !('button' in event.originalEvent) || event.originalEvent.button === 0;
    if (isPrimary && tool.onPress?.(pointerOf(event))) event.preventDefault();
  };
  const mark = tool.snaps
    ? [shapes('snap', snapped ? { type: 'Point', coordinates: snapped } : [], SNAP_MARK)]
    : [];
  const all = exclusionsOnTop([...layers, ...(tool.layers ?? []), ...mark]);
  const dense = all.flatMap((layer) => (isShapeLayer(layer) ? [] : [layer]));
  return (
    <div className={classes.map} data-map-ready={isReady}>
      <Map
        ref={map}
        mapLib={maplibre}
        mapStyle={style}
        initialViewState={
          Array.isArray(fit)
            ? { bounds: fit, fitBoundsOptions: FIT }
            : (fit ?? view ?? districtView(settings))
        }
        // Otherwise the map would print blank.
        canvasContextAttributes={{ preserveDrawingBuffer: true }}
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
        onMove={({ target }) => reportFrame(target, true)}
        onMoveEnd={({ target }) => reportView(target)}
        onClick={(event) => tool.onClick?.(aim(event))}
        onContextMenu={(event) => tool.onRightClick?.(pointerOf(event))}
        onMouseDown={press}
        onTouchStart={press}
        onMouseMove={(event) => tool.onMove?.(aim(event))}
        onTouchMove={(event) => tool.onMove?.(aim(event))}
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

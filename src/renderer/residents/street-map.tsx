import 'maplibre-gl/dist/maplibre-gl.css';
import { Text } from '@mantine/core';
import * as maplibre from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Layer, Map, type MapRef, Marker, NavigationControl, Source } from 'react-map-gl/maplibre';
import type { Spraying } from '../../contract/residents';
import { boxOf } from '../../domain/geometry/box';
import type { Geometry, Position } from '../../domain/geometry/types';
import { fetchStyle, ownStyle } from '../map/street-style';
import { useIsDark } from '../ui/theme-toggle';
import { useAnswer } from './api';
import { SPRAY_COLOURS, useVisit } from './visit';

maplibre.setWorkerUrl(workerUrl);

const FIT = { padding: 40, maxZoom: 15, animate: false };

function useStreets() {
  const [{ district }, isDark] = [useVisit(), useIsDark()];
  const features = useAnswer('basemap').answer?.features;
  const url = district.mapStyles[isDark ? 'dark' : 'light'];
  const [outside, setOutside] = useState<{
    url: string;
    style: maplibre.StyleSpecification | null;
  }>();
  useEffect(() => void (url && fetchStyle(url).then((style) => setOutside({ url, style }))), [url]);
  const own = useMemo(() => ownStyle(features ?? [], isDark), [features, isDark]);
  return (outside?.url === url ? outside.style : null) ?? own;
}

function Areas({ sprayings }: { sprayings: Spraying[] }) {
  return [true, false].map((isDone) => {
    const features = sprayings
      .filter(({ state }) => (state === 'done') === isDone)
      .map(({ geometry }) => ({ type: 'Feature' as const, geometry, properties: {} }));
    const [id, colour] = isDone ? ['done', SPRAY_COLOURS.done] : ['coming', SPRAY_COLOURS.coming];
    const dashes = isDone ? { 'line-dasharray': [2, 2] } : {};
    return (
      <Source key={id} id={id} type="geojson" data={{ type: 'FeatureCollection', features }}>
        <Layer
          id={`${id}-fill`}
          type="fill"
          paint={{ 'fill-color': colour, 'fill-opacity': 0.25 }}
        />
        <Layer
          id={`${id}-line`}
          type="line"
          paint={{ 'line-color': colour, 'line-width': 2, ...dashes }}
        />
      </Source>
    );
  });
}

export interface MapProps {
  pin: Position | null;
  onPin: (position: Position) => void;
  /** The map goes here whenever this is a new object. */
  focus: Geometry | null;
  sprayings?: Spraying[];
}

export function StreetMap({ pin, onPin, focus, sprayings }: MapProps) {
  const [{ district, words }, style] = [useVisit(), useStreets()];
  const map = useRef<MapRef>(null);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  useEffect(() => void (focus && map.current?.fitBounds(boxOf(focus), FIT)), [focus, state]);
  if (state === 'failed') return <Text p="sm">{words.noMap}</Text>;
  const place = ({ lngLat }: { lngLat: maplibre.LngLat }) => onPin([lngLat.wrap().lng, lngLat.lat]);
  return (
    <div style={{ height: '100%' }} data-map-ready={state === 'ready'}>
      <Map
        ref={map}
        mapLib={maplibre}
        mapStyle={style}
        initialViewState={{ ...district.view, zoom: district.view.zoom - 1 }}
        locale={{
          'Map.Title': words.mapLabels.map,
          'NavigationControl.ZoomIn': words.mapLabels.zoomIn,
          'NavigationControl.ZoomOut': words.mapLabels.zoomOut,
        }}
        attributionControl={{ compact: true }}
        dragRotate={false}
        touchPitch={false}
        fadeDuration={0}
        onLoad={() => setState('ready')}
        onError={() => !map.current && setState('failed')}
        onClick={place}
      >
        {sprayings && <Areas sprayings={sprayings} />}
        {pin && (
          <Marker
            longitude={pin[0]}
            latitude={pin[1]}
            color="#c22525"
            draggable
            onDragEnd={place}
          />
        )}
        <NavigationControl showCompass={false} />
      </Map>
    </div>
  );
}

import type { FeatureCollection } from 'geojson';
import type {
  ExpressionSpecification,
  LayerSpecification,
  RasterSourceSpecification,
  StyleSpecification,
} from 'maplibre-gl';
import { useEffect, useMemo, useState } from 'react';
import { basemapApi, type BasemapKind } from '../../contract/basemap';
import { API_ROOT } from '../../contract/core/route';
import { mayFetch } from '../../domain/outside';
import { useFeatures } from '../api/layer-cache';
import { useSession } from '../api/session';

const PALETTES = {
  light: {
    land: '#f3f2ec',
    town: '#e7e4dc',
    water: '#b5d4e8',
    street: '#ffffff',
    casing: '#d6d2c6',
    highway: '#f6dfa4',
    border: '#b3aebf',
    text: '#454b52',
  },
  dark: {
    land: '#1d2124',
    town: '#272c30',
    water: '#1f3c50',
    street: '#41474d',
    casing: '#1d2124',
    highway: '#6b6244',
    border: '#55525f',
    text: '#c4c8cc',
  },
};

const widening = (at10: number, at17: number): ExpressionSpecification => [
  'interpolate',
  ['exponential', 1.5],
  ['zoom'],
  10,
  at10,
  17,
  at17,
];

/** Drawn from what the server holds, with the bundled font, so that it needs no internet. */
function ownStyle(features: FeatureCollection['features'], isDark: boolean): StyleSpecification {
  const colours = PALETTES[isDark ? 'dark' : 'light'];
  const of = (id: string, ...kinds: BasemapKind[]) => ({
    id,
    source: 'district',
    filter: ['in', ['get', 'kind'], ['literal', kinds]] as ExpressionSpecification,
  });
  const line = (
    id: string,
    kinds: BasemapKind[],
    colour: string,
    width: ExpressionSpecification | number,
  ): LayerSpecification => ({
    ...of(id, ...kinds),
    type: 'line',
    layout: { 'line-join': 'round', 'line-cap': 'round' },
    paint: { 'line-color': colour, 'line-width': width },
  });
  const text = {
    'text-field': ['get', 'name'] as ExpressionSpecification,
    'text-font': ['Inter Variable'],
  };
  const textPaint = {
    'text-color': colours.text,
    'text-halo-color': colours.land,
    'text-halo-width': 1.5,
  };
  return {
    version: 8,
    sources: { district: { type: 'geojson', data: { type: 'FeatureCollection', features } } },
    layers: [
      { id: 'land', type: 'background', paint: { 'background-color': colours.land } },
      { ...of('towns', 'town'), type: 'fill', paint: { 'fill-color': colours.town } },
      { ...of('lakes', 'water'), type: 'fill', paint: { 'fill-color': colours.water } },
      { ...line('counties', ['county'], colours.border, 1), maxzoom: 11 },
      line('canals', ['canal'], colours.water, widening(2, 30)),
      line('casings', ['street', 'highway'], colours.casing, widening(1.2, 14)),
      line('streets', ['street'], colours.street, widening(0.5, 11)),
      line('highways', ['highway'], colours.highway, widening(2, 16)),
      {
        ...of('line-names', 'street', 'highway', 'canal'),
        type: 'symbol',
        minzoom: 13.5,
        layout: { ...text, 'symbol-placement': 'line', 'text-size': 11 },
        paint: textPaint,
      },
      {
        ...of('county-names', 'county'),
        type: 'symbol',
        maxzoom: 10.5,
        layout: { ...text, 'text-size': 12 },
        paint: textPaint,
      },
      {
        ...of('place-names', 'place'),
        type: 'symbol',
        minzoom: 10,
        layout: { ...text, 'text-size': 13 },
        paint: textPaint,
      },
    ],
  };
}

const STYLE_TIMEOUT_MILLISECONDS = 5000;
const fetched = new Map<string, Promise<StyleSpecification | null>>();

function fetchStyle(url: string): Promise<StyleSpecification | null> {
  const style =
    fetched.get(url) ??
    fetch(url, { signal: AbortSignal.timeout(STYLE_TIMEOUT_MILLISECONDS) })
      .then((response) => response.json() as Promise<StyleSpecification>)
      // Without a glyph server, every label is drawn from the fonts at hand.
      .then(({ glyphs: _, ...given }) => (Array.isArray(given.layers) ? given : null))
      .catch(() => null);
  fetched.set(url, style);
  return style;
}

/** The imagery is no finer than this, so it is enlarged from here on. */
const FINEST_SATELLITE_ZOOM = 16;

const overlaid = (
  style: StyleSpecification,
  source: RasterSourceSpecification,
): StyleSpecification => ({
  ...style,
  sources: { ...style.sources, pictures: source },
  layers: [...style.layers, { id: 'pictures', type: 'raster', source: 'pictures' }],
});

const satelliteSource = (url: string): RasterSourceSpecification => ({
  type: 'raster',
  tiles: [url],
  tileSize: 256,
  maxzoom: FINEST_SATELLITE_ZOOM,
  attribution: url.includes('nationalmap.gov') ? 'USGS' : '',
});

const mapboxSource = (style: string): RasterSourceSpecification => ({
  type: 'raster',
  tiles: [
    location.origin +
      API_ROOT +
      basemapApi.tile.path.replace(':style', style).replace(/:(\w)/g, '{$1}'),
  ],
  attribution: '© Mapbox © OpenStreetMap',
});

/** The street map if it answers, and until then or otherwise our own. Nothing waits for it. */
export function useBasemap(
  isDark: boolean,
  satellite: boolean,
): { style: StyleSpecification; notice?: string } {
  const session = useSession();
  const wanted =
    session.settings[
      satellite ? 'MAP_SATELLITE_URL' : isDark ? 'MAP_DARK_STYLE_URL' : 'MAP_STYLE_URL'
    ];
  const { hasMapboxTiles } = session;
  const url = !hasMapboxTiles && mayFetch(session, wanted) ? wanted : '';
  const features = useFeatures(basemapApi.layer);
  const own = useMemo(() => {
    const style = ownStyle(features, isDark);
    if (hasMapboxTiles)
      return overlaid(style, mapboxSource(satellite ? 'satellite' : isDark ? 'dark' : 'light'));
    return satellite && url ? overlaid(style, satelliteSource(url)) : style;
  }, [features, isDark, satellite, url, hasMapboxTiles]);
  const [outside, setOutside] = useState<{ url: string; style: StyleSpecification | null }>();
  useEffect(() => {
    if (url && !satellite) void fetchStyle(url).then((style) => setOutside({ url, style }));
  }, [url, satellite]);
  const answer = outside?.url === url ? outside.style : undefined;
  if (satellite && !url && !hasMapboxTiles)
    return { style: own, notice: 'No satellite imagery can be reached' };
  return answer === null
    ? { style: own, notice: 'The street map cannot be reached' }
    : { style: answer ?? own };
}

import type { Feature } from 'geojson';
import type {
  ExpressionSpecification,
  GeoJSONSourceSpecification,
  LayerSpecification,
  StyleSpecification,
} from 'maplibre-gl';
import type { BasemapKind } from '../../contract/basemap';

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

/** From further out streets are a blur, and a county's worth of them is costly to hold and draw. */
export const STREETS_ZOOM = 10.5;

const isStreet = ({ properties }: Feature) => properties?.kind === 'street';

const sourceOf = (features: Feature[]): GeoJSONSourceSpecification => ({
  type: 'geojson',
  data: { type: 'FeatureCollection', features },
});

/** Drawn from what the server holds, with the bundled font, so that it needs no internet. */
export function ownStyle(features: Feature[], isDark: boolean): StyleSpecification {
  const colours = PALETTES[isDark ? 'dark' : 'light'];
  const of = (id: string, ...kinds: BasemapKind[]) => ({
    id,
    source: kinds.includes('street') ? 'streets' : 'district',
    ...(kinds.includes('street') && { minzoom: STREETS_ZOOM }),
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
  const namesAlong = (id: string, ...kinds: BasemapKind[]): LayerSpecification => ({
    ...of(id, ...kinds),
    type: 'symbol',
    minzoom: 13.5,
    layout: { ...text, 'symbol-placement': 'line', 'text-size': 11 },
    paint: textPaint,
  });
  return {
    version: 8,
    sources: {
      district: sourceOf(features.filter((one) => !isStreet(one))),
      streets: sourceOf(features.filter(isStreet)),
    },
    layers: [
      { id: 'land', type: 'background', paint: { 'background-color': colours.land } },
      { ...of('towns', 'town'), type: 'fill', paint: { 'fill-color': colours.town } },
      { ...of('lakes', 'water'), type: 'fill', paint: { 'fill-color': colours.water } },
      { ...line('counties', ['county'], colours.border, 1), maxzoom: 11 },
      line('canals', ['canal'], colours.water, widening(2, 30)),
      line('street-casings', ['street'], colours.casing, widening(1.2, 14)),
      line('highway-casings', ['highway'], colours.casing, widening(1.2, 14)),
      line('streets', ['street'], colours.street, widening(0.5, 11)),
      line('highways', ['highway'], colours.highway, widening(2, 16)),
      namesAlong('street-names', 'street'),
      namesAlong('line-names', 'highway', 'canal'),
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

export function fetchStyle(url: string): Promise<StyleSpecification | null> {
  const style =
    fetched.get(url) ??
    fetch(url, { signal: AbortSignal.timeout(STYLE_TIMEOUT_MILLISECONDS) })
      .then((response) => response.json() as Promise<StyleSpecification>)
      // Without a glyph server, every label is drawn from the fonts at hand.
      .then(({ glyphs: _, ...given }) => (Array.isArray(given.layers) ? given : null))
      .catch(() => null);
  fetched.set(url, style);
  void style.then((got) => got ?? fetched.delete(url));
  return style;
}

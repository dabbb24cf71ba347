import type { Feature, FeatureCollection } from 'geojson';
import type { ExpressionSpecification as Expression, LayerSpecification } from 'maplibre-gl';
import { boxOf, centreOf } from '../../domain/geometry/box';
import { metresPerDegree } from '../../domain/geometry/measure';
import type { Geometry } from '../../domain/geometry/types';
import type { ShapeLayer, Style } from './layer';

/** Turns a shape layer into MapLibre's terms: features that carry their look, and style layers. */

const TILE_PIXELS = 512;
const LAST_ZOOM = 24;
const NEAR_ZOOM = 13;
export const BAND_OPACITY = 0.2;
const CLEAR = 'rgba(0,0,0,0)';

export const pixelsPerDegree = (zoom: number) => (TILE_PIXELS * 2 ** zoom) / 360;

const get = (name: string): Expression => ['get', name];
const isPoint: Expression = ['==', ['geometry-type'], 'Point'];
const strokes = (kind: string): Expression => ['all', ['!', isPoint], ['==', get('stroke'), kind]];
const linePaint = {
  'line-color': get('line'),
  'line-width': ['step', ['zoom'], get('farWidth'), NEAR_ZOOM, get('width')] as Expression,
};

/** From the bottom up. Every value comes from the feature, so all layers share a few shaders. */
const PARTS = {
  fill: {
    type: 'fill',
    filter: ['all', ['==', ['geometry-type'], 'Polygon'], ['!=', get('fill'), CLEAR]],
    paint: {
      'fill-color': get('fill'),
      'fill-antialias': false,
      'fill-opacity': [
        'interpolate',
        ['linear'],
        ['zoom'],
        14,
        1,
        16,
        ['case', ['has', 'thins'], 0.3, 1],
      ],
    },
  },
  band: {
    type: 'line',
    filter: strokes('band'),
    layout: { 'line-join': 'round', 'line-cap': 'round' },
    paint: {
      'line-color': get('line'),
      // Applied once to the whole layer, so that a band does not darken where it laps itself.
      'line-layer-opacity': BAND_OPACITY,
      'line-width': [
        'interpolate',
        ['exponential', 2],
        ['zoom'],
        0,
        get('width'),
        LAST_ZOOM,
        ['*', get('width'), 2 ** LAST_ZOOM],
      ],
    },
  },
  solid: {
    type: 'line',
    filter: strokes('solid'),
    layout: { 'line-join': 'round', 'line-cap': 'round' },
    paint: linePaint,
  },
  dashed: {
    type: 'line',
    filter: strokes('dashed'),
    paint: { ...linePaint, 'line-dasharray': [4, 3] },
  },
  dot: {
    type: 'circle',
    filter: ['all', isPoint, ['has', 'radius']],
    paint: {
      'circle-radius': get('radius'),
      'circle-color': get('fill'),
      'circle-stroke-color': get('line'),
      'circle-stroke-width': get('width'),
    },
  },
  label: {
    type: 'symbol',
    filter: ['all', ['has', 'text'], ['>=', ['zoom'], get('from')], ['<', ['zoom'], get('to')]],
    layout: {
      'text-field': get('text'),
      'text-font': ['Inter Variable'],
      'text-size': get('size'),
      'text-max-width': 12,
      'text-anchor': ['case', ['has', 'isBelow'], 'top', 'center'],
      'text-offset': ['case', ['has', 'isBelow'], ['literal', [0, 1.1]], ['literal', [0, 0]]],
    },
    paint: { 'text-color': get('colour'), 'text-halo-color': get('halo'), 'text-halo-width': 1.5 },
  },
} satisfies Record<string, Omit<LayerSpecification, 'id'> & Record<string, unknown>>;

export type Part = keyof typeof PARTS;

export const styleLayerOf = (source: string, part: Part) =>
  ({ id: `${source}/${part}`, source, ...PARTS[part] }) as LayerSpecification;

function paintOf(geometry: Geometry, style: Style) {
  const { fill = CLEAR, line = CLEAR, width = 1, radius = 4, widthMetres } = style;
  if (widthMetres === undefined) {
    const stroke: Part | null = style.line ? (style.dashed ? 'dashed' : 'solid') : null;
    return {
      fill,
      line,
      stroke,
      width,
      farWidth: style.farWidth ?? width,
      radius,
      ...(style.thinsNear && { thins: true }),
    };
  }
  const metres = metresPerDegree(centreOf(boxOf(geometry))[1]).east;
  return {
    fill,
    line,
    stroke: 'band' as const,
    width: (widthMetres / metres) * pixelsPerDegree(0),
  };
}

/** A layer's source data, and the parts that it takes to draw them. */
export function describe({ data, style }: ShapeLayer): { data: FeatureCollection; parts: Part[] } {
  const used = new Set<Part | null>();
  const features = ('type' in data ? [{ geometry: data }] : data).map((item): Feature => {
    const { geometry } = item;
    const own = typeof style === 'function' ? style(item) : style;
    if (own.label) {
      const { zooms, ...label } = own.label;
      used.add('label');
      return { type: 'Feature', geometry, properties: { ...label, from: zooms[0], to: zooms[1] } };
    }
    const properties = paintOf(geometry, own);
    if (own.fill) used.add('fill');
    if (!/Line|Polygon/.test(geometry.type)) used.add('dot');
    used.add(properties.stroke);
    return { type: 'Feature', geometry, properties };
  });
  return {
    data: { type: 'FeatureCollection', features },
    parts: (Object.keys(PARTS) as Part[]).filter((part) => used.has(part)),
  };
}

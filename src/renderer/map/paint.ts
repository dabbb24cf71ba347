import type { Color, Layer } from '@deck.gl/core';
import { PathStyleExtension } from '@deck.gl/extensions';
import { GeoJsonLayer, type GeoJsonLayerProps, TextLayer } from '@deck.gl/layers';
import type { Feature } from 'geojson';
import { boxOf, centreOf } from '../../domain/geometry/box';
import type { Geometry } from '../../domain/geometry/types';
import type { NamedFeature, Look } from './registry';

export const COLOURS = {
  blockFill: '#00ccff',
  blockLine: '#c15e2c',
  planFill: '#f7ae89',
  planLine: '#0ec1ee',
  highlight: '#fff000',
  routeHighlight: '#6e599f',
  route: '#8a76bd',
  exclusion: '#e03131',
  reference: '#7a828a',
  zone: '#6b7f86',
  sketch: '#0b6b66',
  sprayOn: '#2f9e44',
  request: '#e8890c',
  ink: '#1f2428',
  white: '#ffffff',
};

export function rgba(hex: string, opacity = 1): Color {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5), Math.round(255 * opacity)];
}

const DASHES = [new PathStyleExtension({ dash: true })];

type Paint<P> = Partial<Omit<GeoJsonLayerProps<P>, 'id' | 'data'>> & {
  getDashArray?: [number, number] | ((feature: { properties: P }) => [number, number]);
};

/** Features, or one geometry, with widths and radii in pixels unless the paint says otherwise. */
export function shapes<P>(
  id: string,
  data: { geometry: Geometry; properties: P }[] | Geometry,
  paint: Paint<P>,
): Layer {
  return new GeoJsonLayer<P>({
    id,
    data: data as unknown as Feature[],
    lineWidthUnits: 'pixels',
    pointRadiusUnits: 'pixels',
    lineJointRounded: true,
    getPointRadius: 4,
    ...(paint.getDashArray && { extensions: DASHES }),
    ...paint,
  });
}

/** The selection's yellow, on a dark casing so that it shows on a pale map too. */
export function highlight(
  id: string,
  data: { geometry: Geometry; properties: unknown }[] | Geometry,
): Layer[] {
  return [
    shapes(`${id}-casing`, data, {
      getFillColor: rgba(COLOURS.highlight, 0.25),
      getLineColor: rgba(COLOURS.ink, 0.8),
      getLineWidth: 5,
      getPointRadius: 8,
    }),
    shapes(id, data, {
      filled: false,
      getLineColor: rgba(COLOURS.highlight),
      getLineWidth: 3,
      getPointRadius: 8,
    }),
  ];
}

export function routeHighlight(
  id: string,
  data: { geometry: Geometry; properties: unknown }[] | Geometry,
): Layer[] {
  return [
    shapes(`${id}-casing`, data, {
      getLineColor: rgba(COLOURS.white),
      getLineWidth: 8,
      lineCapRounded: true,
    }),
    shapes(id, data, {
      getLineColor: rgba(COLOURS.routeHighlight),
      getLineWidth: 5,
      lineCapRounded: true,
    }),
  ];
}

const LONGEST_LABEL = 28;

/** Names at the centres of the features that are wide enough on screen to hold them. */
export function labels(
  id: string,
  features: NamedFeature[],
  { zoom, isDark, showLabels, isBackdrop }: Look,
  size = 11,
): Layer[] {
  if (!showLabels || isBackdrop) return [];
  const pixelsPerDegree = (512 * 2 ** zoom) / 360;
  const data = features.flatMap(({ geometry, properties: { name } }) => {
    const box = boxOf(geometry);
    const text = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL)}…` : name;
    return (box[2] - box[0]) * pixelsPerDegree > text.length * size * 0.55
      ? [{ text, position: centreOf(box) }]
      : [];
  });
  if (data.length === 0) return [];
  const [ink, halo] = isDark ? [COLOURS.white, COLOURS.ink] : [COLOURS.ink, COLOURS.white];
  return [
    new TextLayer({
      id,
      data,
      characterSet: 'auto',
      fontFamily: "'Inter Variable', sans-serif",
      fontWeight: 600,
      fontSettings: { fontSize: 2 * size + 4 },
      getSize: size,
      getColor: rgba(ink),
      background: true,
      backgroundPadding: [4, 2],
      backgroundBorderRadius: 3,
      getBackgroundColor: rgba(halo, 0.72),
    }),
  ];
}

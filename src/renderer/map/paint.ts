import type { Color } from '@deck.gl/core';
import { boxOf, centreOf } from '../../domain/geometry/box';
import type { Geometry } from '../../domain/geometry/types';
import { type Label, type Layer, type Shaped, shapes } from './layer';
import { pixelsPerDegree } from './shape-styles';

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
  site: '#1864ab',
  sketch: '#0b6b66',
  sprayOn: '#2f9e44',
  request: '#e8890c',
  ink: '#1f2428',
  white: '#ffffff',
};

/** A colour as deck.gl takes it. */
export function channels(hex: string): Color {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export const faded = (hex: string, opacity: number) => `rgba(${channels(hex).join()},${opacity})`;

/** The selection's yellow, on a dark casing so that it shows on a pale map too. */
export const highlight = (id: string, data: readonly Shaped[] | Geometry): Layer[] =>
  [
    shapes(`${id}-casing`, data, {
      fill: faded(COLOURS.highlight, 0.25),
      line: faded(COLOURS.ink, 0.8),
      width: 5,
      radius: 6,
    }),
    shapes(id, data, { line: COLOURS.highlight, width: 3, radius: 7 }),
  ].map((layer) => ({ ...layer, isTopmost: 'type' in data && data.type === 'Point' }));

const FOCUS_RADIUS = 40;

/** A ring around a selected point, which its own marker would otherwise hide. */
export const focusRing = (geometry: Geometry, id = 'selected'): Layer[] =>
  geometry.type === 'Point'
    ? [
        shapes(`${id}-ring-casing`, geometry, {
          radius: FOCUS_RADIUS - 1,
          line: faded(COLOURS.ink, 0.8),
          width: 5,
        }),
        shapes(`${id}-ring`, geometry, {
          radius: FOCUS_RADIUS,
          fill: faded(COLOURS.highlight, 0.15),
          line: COLOURS.highlight,
          width: 3,
        }),
      ]
    : [];

export const routeHighlight = (id: string, data: readonly Shaped[] | Geometry): Layer[] => [
  shapes(`${id}-casing`, data, { line: COLOURS.white, width: 8 }),
  shapes(id, data, { line: COLOURS.routeHighlight, width: 5 }),
];

interface Look {
  isDark: boolean;
  showLabels: boolean;
  isBackdrop: boolean;
}

type NamedFeature = Shaped & { properties: { name: string } };

const LONGEST_LABEL = 28;
const LETTER_WIDTH = 0.4;

/** A name as the map writes it, at every zoom. */
export function labelStyle(name: string, { isDark }: Pick<Look, 'isDark'>, size = 11): Label {
  const [colour, halo] = isDark ? [COLOURS.white, COLOURS.ink] : [COLOURS.ink, COLOURS.white];
  const text = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL)}…` : name;
  return { text, size, colour, halo, zooms: [0, 99] };
}

/** Names at the centres of features, each from the zoom at which its feature can hold it. */
export function labels<F extends NamedFeature>(
  id: string,
  features: F[],
  look: Look,
  { size = 11, zoomsOf }: { size?: number; zoomsOf?: (feature: F) => [number, number] } = {},
): Layer[] {
  if (!look.showLabels || look.isBackdrop) return [];
  const points = features.map((feature) => {
    const label = labelStyle(feature.properties.name, look, size);
    const box = boxOf(feature.geometry);
    const fits = Math.log2(
      (label.text.length * size * LETTER_WIDTH) / ((box[2] - box[0]) * pixelsPerDegree(0)),
    );
    const [from, to] = zoomsOf?.(feature) ?? [0, 99];
    const zooms: [number, number] = [Math.max(from, Math.min(fits, 17)), to];
    const geometry: Geometry = { type: 'Point', coordinates: centreOf(box) };
    return { geometry, label: { ...label, zooms } };
  });
  return [shapes(id, points, ({ label }) => ({ label }))];
}

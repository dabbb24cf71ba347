import type { Layer as DeckLayer } from '@deck.gl/core';
import type { Geometry } from '../../domain/geometry/types';

/** How one feature looks. Colours are CSS, and sizes are pixels unless their name says otherwise. */
export interface Style {
  fill?: string;
  /** The fill thins out at street level, where it would cover the whole view. */
  thinsNear?: boolean;
  line?: string;
  width?: number;
  /** The width while the whole district is in view, if it differs. */
  farWidth?: number;
  /** Makes the line a faint band of this width on the ground. */
  widthMetres?: number;
  dashed?: boolean;
  radius?: number;
  label?: Label;
}

export interface Label {
  text: string;
  size: number;
  colour: string;
  halo: string;
  zooms: [number, number];
  /** Under a marker, rather than on its place. */
  isBelow?: boolean;
}

export interface Shaped {
  geometry: Geometry;
}

export interface ShapeLayer {
  id: string;
  data: readonly Shaped[] | Geometry;
  style: Style | ((feature: Shaped) => Style);
  /** Drawn over labels, which otherwise cover every shape. */
  isTopmost?: boolean;
}

/**
 * Outlines and labels are MapLibre's to draw: it cuts them into tiles, so a frame costs only what
 * is in view. Crowds of points are deck.gl's, which takes them straight from arrays.
 */
export type Layer = ShapeLayer | DeckLayer;

export const isShapeLayer = (layer: Layer): layer is ShapeLayer => !('props' in layer);

/** Features, or one geometry. Keep `data` and a function `style` stable, and nothing is redrawn. */
export function shapes<F extends Shaped>(
  id: string,
  data: readonly F[] | Geometry,
  style: Style | ((feature: F) => Style),
): ShapeLayer {
  return { id, data, style: style as ShapeLayer['style'] };
}

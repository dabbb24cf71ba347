import { ScatterplotLayer } from '@deck.gl/layers';
import type { Position } from '../../domain/geometry/types';
import type { Layer } from './layer';
import { channels, COLOURS } from './paint';

/** Point sites, of which one block can hold thousands. */
export function siteDots(sites: { position: Position }[]): Layer[] {
  if (sites.length === 0) return [];
  return [
    new ScatterplotLayer<{ position: Position }>({
      id: 'site-dots',
      data: sites,
      getPosition: ({ position }) => position,
      radiusUnits: 'pixels',
      lineWidthUnits: 'pixels',
      stroked: true,
      getRadius: 2.5,
      getLineWidth: 0.8,
      getFillColor: channels(COLOURS.site),
      getLineColor: channels(COLOURS.white),
    }),
  ];
}

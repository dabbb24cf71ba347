import { z } from 'zod';
import { between } from './core/fields';
import { latitude, longitude } from './core/geojson';
import type { Settings } from './settings';

const key = z.string().max(40);
const layerIds = z.array(key).max(100);

/** How the map is set up. It is what preferences keep and what a copied link carries. */
export const mapState = z.object({
  view: z
    .object({ longitude, latitude, zoom: between(0, 24) })
    .nullable()
    .describe("Null means the district's"),
  satellite: z.boolean(),
  hiddenLayers: layerIds,
  unlabelledLayers: layerIds,
  hiddenTags: z
    .array(key)
    .max(5000)
    .describe('What the Filters panel leaves out, such as zone:3, siteType:1 or inactive'),
  searches: z
    .record(key, z.record(key, z.string().max(4000)))
    .describe("By layer, the list's filters that narrow it"),
});
export type MapState = z.output<typeof mapState>;
export type View = NonNullable<MapState['view']>;

export const DEFAULT_MAP_STATE: MapState = {
  view: null,
  satellite: false,
  hiddenLayers: ['trapCounts', 'larvalCounts', 'landingRates', 'rain'],
  unlabelledLayers: ['zones'],
  hiddenTags: ['inactive', 'requestStatus:closed'],
  searches: {},
};

export const districtView = (settings: Settings): View => ({
  longitude: settings.MAP_CENTER_LONGITUDE,
  latitude: settings.MAP_CENTER_LATITUDE,
  zoom: settings.MAP_DEFAULT_ZOOM,
});

/** Just these fields, from something that has more. */
export const mapStateOf = (source: MapState): MapState => mapState.parse(source);

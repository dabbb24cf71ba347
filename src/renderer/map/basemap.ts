import type { RasterSourceSpecification, StyleSpecification } from 'maplibre-gl';
import { useEffect, useMemo, useState } from 'react';
import { basemapApi } from '../../contract/basemap';
import { API_ROOT } from '../../contract/core/route';
import { mayFetch } from '../../domain/outside';
import { useFeatures } from '../api/layer-cache';
import { useSession } from '../api/session';
import { fetchStyle, ownStyle } from './street-style';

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
  needsStreets: boolean,
): { style: StyleSpecification; notice?: string } {
  const session = useSession();
  const wanted =
    session.settings[
      satellite ? 'MAP_SATELLITE_URL' : isDark ? 'MAP_DARK_STYLE_URL' : 'MAP_STYLE_URL'
    ];
  const { hasMapboxTiles } = session;
  const url = !hasMapboxTiles && mayFetch(session, wanted) ? wanted : '';
  const district = useFeatures(basemapApi.layer);
  const streets = useFeatures(basemapApi.streets, needsStreets);
  const own = useMemo(() => {
    const style = ownStyle([...district, ...streets], isDark);
    if (hasMapboxTiles)
      return overlaid(style, mapboxSource(satellite ? 'satellite' : isDark ? 'dark' : 'light'));
    return satellite && url ? overlaid(style, satelliteSource(url)) : style;
  }, [district, streets, isDark, satellite, url, hasMapboxTiles]);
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

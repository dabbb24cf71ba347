import type { z } from 'zod';
import type { basemapApi } from '../../../contract/basemap';
import type { AllSettings } from '../../../contract/settings';
import { InputError } from '../../../domain/input-error';
import { mayFetch } from '../../../domain/outside';
import type { Download } from '../../http/endpoint';
import { askOutside } from '../../services/outside';

const STYLES = { light: 'light-v11', dark: 'dark-v11', satellite: 'satellite-streets-v12' };

export const hasMapboxTiles = (services: { offline: boolean }, settings: AllSettings) =>
  settings.MAP_ACCESS_TOKEN !== '' && mayFetch(services, settings.MAPBOX_URL);

/** Tiles come through the server, so that the district's token never reaches a browser. */
export async function fetchTile(
  services: { offline: boolean },
  settings: AllSettings,
  { style, z: zoom, x, y }: z.output<typeof basemapApi.tile.params>,
): Promise<Download> {
  if (!settings.MAP_ACCESS_TOKEN || !settings.MAPBOX_URL)
    throw new InputError('No maps token is set.');
  const base = settings.MAPBOX_URL.replace(/\/$/, '');
  const url = new URL(`${base}/styles/v1/mapbox/${STYLES[style]}/tiles/512/${zoom}/${x}/${y}`);
  url.searchParams.set('access_token', settings.MAP_ACCESS_TOKEN);
  const bytes = new Uint8Array(
    await (await askOutside(services, 'map service', url)).arrayBuffer(),
  );
  return { fileName: 'tile', mediaType: style === 'satellite' ? 'image/jpeg' : 'image/png', bytes };
}

import { z } from 'zod';
import { labelOptions } from '../../domain/forms/fields';
import type { Box } from '../../domain/geometry/types';
import { MODULE_LABELS } from '../../domain/rights';
import { keyOf, shaped, text } from '../core/fields';
import { setting } from './declare';

const url = shaped('url', 500);
const isPrivate = true;
const RELOAD = 'Empty means none. Reload the page after changing it.';

export function parseBounds(given: string): Box | null {
  const numbers = given.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  const [west = NaN, south = NaN, east = NaN, north = NaN] = numbers;
  const isBox =
    numbers.length === 4 &&
    west >= -180 &&
    west < east &&
    east <= 180 &&
    south >= -90 &&
    south < north &&
    north <= 90;
  return isBox ? [west, south, east, north] : null;
}

export const BASEMAPS = {
  MAP_STYLE_URL: setting(
    'Street map style',
    `A MapLibre style. ${RELOAD}`,
    url,
    'https://tiles.openfreemap.org/styles/positron',
  ),
  MAP_DARK_STYLE_URL: setting(
    'Dark street map style',
    `For the dark theme. ${RELOAD}`,
    url,
    'https://tiles.openfreemap.org/styles/dark',
  ),
  MAP_SATELLITE_URL: setting(
    'Satellite tiles',
    `With {z}, {x} and {y} in it. ${RELOAD}`,
    url,
    'https://basemap.nationalmap.gov/arcgis/rest/services/USGSImageryOnly/MapServer/tile/{z}/{y}/{x}',
  ),
};

export const ADDRESS_SEARCH = {
  GEOCODER_URL: setting(
    'Census geocoder',
    'Asked for an address that is not on file. Empty means never.',
    url,
    'https://geocoding.geo.census.gov/geocoder/locations/onelineaddress',
    { isPrivate },
  ),
  MAP_GEOGRAPHIC_BOUNDS: setting(
    'Geographic bounds',
    'West, south, east, north. Addresses from outside services must lie within them.',
    text(100).refine(
      (given) => !given || parseBounds(given),
      'Please enter west, south, east and north, such as -82,26,-81,27',
    ),
    '',
  ),
  MAP_ACCESS_TOKEN: setting(
    'Maps token',
    'With a Mapbox token, Mapbox draws the basemaps and finds addresses.',
    text(500),
    '',
    { isPrivate, input: 'password' },
  ),
  MAPBOX_URL: setting(
    'Mapbox address',
    'Change it only to go through a proxy.',
    url,
    'https://api.mapbox.com',
    { isPrivate },
  ),
  MAP_GEOCODER_COUNTRY: setting(
    'Country',
    'The two-letter code of the country that Mapbox searches.',
    text(2).regex(/^[a-z]{2}$/i, 'Please enter two letters, such as US'),
    'US',
    { isPrivate },
  ),
};

// Closing these could leave nobody able to open them again.
const { settings: _system, globalSettings: _global, ...CLOSABLE } = MODULE_LABELS;

export const CONSOLE = {
  DASHBOARD_URL: setting(
    'Outside dashboard',
    'Such as a Power BI report. It gets a menu entry that opens a new tab.',
    url,
    '',
  ),
  MODULES_UNDER_MAINTENANCE: setting(
    'Under maintenance',
    'These modules are greyed and refused, except to super admins and system users.',
    z.array(keyOf(CLOSABLE)),
    [],
    {
      displayType: 'multiselectbox',
      options: labelOptions(CLOSABLE),
    },
  ),
};

import { z } from 'zod';
import type { Place } from '../../../contract/addresses';
import type { AllSettings } from '../../../contract/settings';
import { parseBounds } from '../../../contract/settings/global';
import { boxCovers } from '../../../domain/geometry/box';
import { InputError } from '../../../domain/input-error';
import { askOutside, outsideFailure } from '../../services/outside';

const SERVICE = 'address search';

const censusReply = z
  .object({
    result: z.object({
      addressMatches: z.array(
        z.object({
          matchedAddress: z.string(),
          coordinates: z.object({ x: z.number(), y: z.number() }),
        }),
      ),
    }),
  })
  .transform(({ result }) =>
    result.addressMatches.map(({ matchedAddress, coordinates }) => ({
      address: matchedAddress,
      longitude: coordinates.x,
      latitude: coordinates.y,
    })),
  );

const mapboxReply = z
  .object({
    features: z.array(
      z.object({
        properties: z.object({
          full_address: z.string(),
          coordinates: z.object({ longitude: z.number(), latitude: z.number() }),
        }),
      }),
    ),
  })
  .transform(({ features }) =>
    features.map(({ properties }) => ({
      address: properties.full_address,
      ...properties.coordinates,
    })),
  );

function questionFor(search: string, settings: AllSettings) {
  const { MAP_ACCESS_TOKEN, MAP_GEOGRAPHIC_BOUNDS: bbox } = settings;
  if (!MAP_ACCESS_TOKEN)
    return {
      base: settings.GEOCODER_URL,
      reply: censusReply,
      query: { address: search, benchmark: 'Public_AR_Current', format: 'json' },
    };
  // Mapbox allows a result to be stored only if it was asked for as permanent.
  const query = {
    q: search,
    country: settings.MAP_GEOCODER_COUNTRY,
    permanent: 'true',
    access_token: MAP_ACCESS_TOKEN,
    ...(bbox && { bbox: bbox.replaceAll(' ', '') }),
  };
  return {
    base:
      settings.MAPBOX_URL && `${settings.MAPBOX_URL.replace(/\/$/, '')}/search/geocode/v6/forward`,
    reply: mapboxReply,
    query,
  };
}

export async function geocode(
  services: { offline: boolean },
  settings: AllSettings,
  search: string,
): Promise<Place[]> {
  const { base, query, reply } = questionFor(search, settings);
  if (!base) throw new InputError('No outside address search is set up.');
  const url = new URL(base);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const response = await askOutside(services, SERVICE, url);
  const places = reply.safeParse(await response.json().catch(() => null)).data;
  if (!places) throw outsideFailure(SERVICE, url, 'gave an answer that cannot be read');
  const bounds = parseBounds(settings.MAP_GEOGRAPHIC_BOUNDS);
  return places.filter(
    ({ longitude: x, latitude: y }) => !bounds || boxCovers(bounds, [x, y, x, y]),
  );
}

import { z } from 'zod';
import { numberText, requiredText } from './core/fields';
import { latitude, longitude } from './core/geojson';
import { defineRoute } from './core/route';

const place = z.object({ address: z.string(), latitude: z.number(), longitude: z.number() });
export type Place = z.output<typeof place>;

const search = z.object({ search: requiredText(200, 'Please enter an address') });
export const addressesApi = {
  onFile: defineRoute({
    method: 'GET',
    path: '/addresses',
    summary: "The district's own addresses that hold every word",
    access: 'staff',
    query: search,
    response: z.array(place),
  }),
  nearest: defineRoute({
    method: 'GET',
    path: '/addresses/nearest',
    summary: 'The nearest address on file, within 250 m',
    access: 'staff',
    query: z.object({ latitude: numberText(latitude), longitude: numberText(longitude) }),
    response: place.nullable(),
  }),
  lookUp: defineRoute({
    method: 'POST',
    path: '/addresses/lookups',
    summary: 'Ask the outside geocoder for an address that is not on file',
    access: 'staff',
    body: search,
    response: z.array(place),
  }),
};

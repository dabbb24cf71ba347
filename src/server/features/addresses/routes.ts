import { addressesApi } from '../../../contract/addresses';
import { handle } from '../../http/endpoint';
import { readSettings } from '../settings/queries';
import { geocode } from './geocoder';
import { findAddresses, nearestAddress } from './queries';

export const addressEndpoints = [
  handle(addressesApi.onFile, ({ db, query }) => findAddresses(db, query.search)),
  handle(addressesApi.nearest, ({ db, query }) =>
    nearestAddress(db, [query.longitude, query.latitude]),
  ),
  handle(addressesApi.lookUp, async ({ db, services, body }) =>
    geocode(services, await readSettings(db), body.search),
  ),
];

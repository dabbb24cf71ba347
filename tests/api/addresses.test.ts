import { expect } from 'vitest';
import { addSiteAddresses } from '../../src/server/features/addresses/operations';
import { test } from '../support/district';
import { addBlock, configure } from '../support/records';
import { spot } from '../support/shapes';
import { openStandIn } from '../support/stand-in';

const lookUp = (client) => client.post('/addresses/lookups', { search: '12 Main St & Co' });
const configureGlobal = (client, values) => configure(client, values, '/global-settings');

test('addresses on file are found by their words, and by the nearest position', async ({
  district,
  admin,
}) => {
  const [first, second] = [await addBlock(admin), await addBlock(admin)];
  const known = [
    { siteId: first.id, address: '12 Peña St', position: spot(10, 10) },
    { siteId: second.id, address: '14 Peña St', position: spot(11, 10) },
  ];
  await district.services.database.transact((trx) => addSiteAddresses({ trx }, known));
  const found = async (search) =>
    (await admin.get(`/addresses?search=${search}`)).map(({ address }) => address).sort();
  expect([await found('12 pe'), await found('pena'), await found('elm')]).toEqual([
    ['12 Peña St'],
    ['12 Peña St', '14 Peña St'],
    [],
  ]);
  const nearest = ([longitude, latitude]) =>
    admin.get(`/addresses/nearest?latitude=${latitude}&longitude=${longitude}`);
  expect([(await nearest(spot(10.9, 10))).address, await nearest(spot(15, 10))]).toEqual([
    '14 Peña St',
    null,
  ]);
});

test('GEOCODER_URL is asked, and its matches are held to MAP_GEOGRAPHIC_BOUNDS', async ({
  admin,
  onTestFinished,
}) => {
  const match = (matchedAddress, x) => ({ matchedAddress, coordinates: { x, y: 26.4 } });
  let reply = { result: { addressMatches: [match('NEAR', -81.4), match('FAR', -100)] } };
  const census = await openStandIn(() => reply);
  onTestFinished(census.close);
  await configureGlobal(admin, { GEOCODER_URL: census.url });
  expect(await lookUp(admin)).toHaveLength(2);
  expect(census.asked[0].searchParams.get('address')).toBe('12 Main St & Co');
  await configureGlobal(admin, { MAP_GEOGRAPHIC_BOUNDS: '-82, 26, -81, 27' });
  expect(await lookUp(admin)).toEqual([{ address: 'NEAR', longitude: -81.4, latitude: 26.4 }]);
  reply = { errors: ['Busy'] };
  await expect(lookUp(admin)).rejects.toThrow('cannot be read');
  await configureGlobal(admin, { GEOCODER_URL: '' });
  await expect(lookUp(admin)).rejects.toThrow('No outside address search');
});

test('with MAP_ACCESS_TOKEN, Mapbox is asked instead, in MAP_GEOCODER_COUNTRY', async ({
  admin,
  planner,
  onTestFinished,
}) => {
  const mapbox = await openStandIn(() => ({
    features: [
      { properties: { full_address: 'Here', coordinates: { longitude: -75, latitude: 45 } } },
    ],
  }));
  onTestFinished(mapbox.close);
  await configureGlobal(admin, {
    MAPBOX_URL: mapbox.url,
    MAP_ACCESS_TOKEN: 'pk.secret',
    MAP_GEOCODER_COUNTRY: 'CA',
  });
  expect(await lookUp(planner)).toMatchObject([{ address: 'Here' }]);
  expect(Object.fromEntries(mapbox.asked[0].searchParams)).toMatchObject({
    access_token: 'pk.secret',
    country: 'CA',
    permanent: 'true',
  });
  expect(JSON.stringify(await planner.get('/sessions/current'))).not.toContain('pk.secret');
});

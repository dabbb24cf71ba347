import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock } from '../support/records';
import { takeCall } from '../support/requests';

test('one search finds records in every list that the caller may see', async ({
  district,
  admin,
}) => {
  await addBlock(admin, { name: 'Gravid pond' });
  const listsOf = async (client) =>
    (await client.get('/search?search=gravid')).map(({ list, name }) => `${list} ${name}`).sort();
  expect(await listsOf(admin)).toEqual(['/blocks Gravid pond', '/trap-types Gravid trap']);
  expect(await listsOf(await district.as('dispatcher'))).toEqual(['/blocks Gravid pond']);
});

test('a request is found by its number, and the newest of a caller come first', async ({
  admin,
}) => {
  const requests = [];
  for (let n = 0; n < 6; n++) requests.push(await takeCall(admin, { callerName: 'Ann Huff' }));
  const find = async (text) => (await admin.get(`/search?search=${text}`)).map(({ name }) => name);
  const [first, last] = [requests[0].id, requests[5].id];
  expect((await find('huff'))[0]).toMatch(new RegExp(`^SR ${last} · .* · Ann Huff`));
  expect(await find(`sr+${first}`)).toEqual([expect.stringContaining(`SR ${first} · `)]);
  expect((await admin.get(`/service-requests?search=SR${last}`)).items).toMatchObject([
    { id: last },
  ]);
});

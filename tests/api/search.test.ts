import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock } from '../support/records';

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

import { expect } from 'vitest';
import { clientOf } from '../support/client';
import { test } from '../support/district';
import { openFeed } from '../support/feed';
import { addBlock, addExclusions, addRequest, approvedBlock, MARSH } from '../support/records';
import { feature, point, square } from '../support/shapes';

test('the feed names changes in order, without contents, and resumes from a number', async ({
  district,
  planner,
}) => {
  const take = await openFeed(district.url, planner);
  const blocks = await Promise.all([1, 2, 3, 4].map(() => addBlock(planner)));
  const changes = await take(4);
  const { number } = changes[0];
  expect(changes).toEqual(
    [0, 1, 2, 3].map((step) => ({
      number: number + step,
      entity: 'block',
      id: expect.any(Number),
    })),
  );
  expect(changes.map(({ id }) => id).sort()).toEqual(blocks.map(({ id }) => id).sort());
  expect(await (await openFeed(district.url, planner, `?since=${number + 1}`))(2)).toEqual(
    changes.slice(2),
  );
});

test('the feed leaves out what the listener may not list, and closes on sign-out', async ({
  district,
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const dispatcher = await district.as('dispatcher');
  const take = await openFeed(district.url, dispatcher);
  await planner.post('/exports', {
    blockIds: [block.id],
    treatmentOn: '2026-07-01',
    kind: 'larvicide',
    method: 'hand',
    format: 'job',
  });
  await addRequest(planner, block);
  expect((await take(2)).map(({ entity }) => entity)).toEqual(['activity', 'planRequest']);
  await dispatcher.delete('/sessions/current');
  expect(await take(1)).toEqual([]);
});

test('a second server on the same database shares sign-ins and changes', async ({
  district,
  planner,
}) => {
  const other = await district.startAnother();
  try {
    const take = await openFeed(district.url, planner);
    const { id } = await addBlock(clientOf(other.url, planner.token));
    expect(await take(1)).toMatchObject([{ entity: 'block', id }]);
  } finally {
    await other.close();
  }
});

test('a create with an Idempotency-Key makes one record, however often it is sent', async ({
  planner,
  supervisor,
}) => {
  const body = { name: 'Once', siteTypeId: MARSH, geometry: square(0, 0) };
  const send = (client, fields?) =>
    client.post('/blocks', { ...body, ...fields }, { 'idempotency-key': 'same' });
  await expect(send(planner, { routeIds: [99] })).rejects.toMatchObject({ status: 400 });
  const answers = [...(await Promise.all([1, 2, 3].map(() => send(planner)))), await send(planner)];
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  await expect(send(planner, { name: 'Other' })).rejects.toMatchObject({ status: 422 });
  await send(supervisor);
  expect((await planner.get('/blocks')).total).toBe(2);
});

test('a layer is not sent again until something that it shows has changed', async ({ planner }) => {
  const tag = (await planner.send('GET', '/layers/overlays')).headers.get('etag');
  const status = async () =>
    (await planner.send('GET', '/layers/overlays', undefined, { 'if-none-match': tag })).status;
  await addBlock(planner);
  expect(await status()).toBe(304);
  await addExclusions(planner, [feature(point(0, 0))]);
  expect(await status()).toBe(200);
});

import { createChallenge } from 'altcha-lib/v1';
import { test as base } from './district';
import { spot } from './shapes';

export const TYPES = { biting: 1, water: 2, fish: 4, bird: 5, exposure: 6 };
const CLOSED = 5;

export const at = (x, y) => ({ longitude: spot(x, y)[0], latitude: spot(x, y)[1] });

const CALL = {
  typeIds: [TYPES.biting],
  address: '12 Mill St',
  ...at(10, 10),
  callerName: 'Ada Brook',
  callerPhone: '2395550142',
  callerEmail: 'ada@mail.example',
};

export const takeCall = (client, fields = {}) =>
  client.post('/service-requests', { ...CALL, ...fields });

/** Takes one of the steps that need the request's version. */
export async function step(client, { id }, name, fields = {}) {
  const { version } = await client.get(`/service-requests/${id}`);
  return client.post(`/service-requests/${id}/${name}`, { version, ...fields });
}

export const close = (client, request, fields = {}) =>
  step(client, request, 'status', { statusId: CLOSED, outcomeId: 1, ...fields });

/** What waits in the outbox, oldest first. */
export async function outbox(admin) {
  const { items } = await admin.get('/mail?order=asc');
  return Promise.all(items.map(({ id }) => admin.get(`/mail/${id}`)));
}

/** The server's own puzzle, with a small number, since searching for a large one is slow. */
export async function quickSolution(district) {
  const { secret: hmacKey } = await district.services.database.read
    .selectFrom('district')
    .select('secret')
    .executeTakeFirstOrThrow();
  return btoa(JSON.stringify({ ...(await createChallenge({ hmacKey, number: 7 })), number: 7 }));
}

export const submitTo = async (district, fields = {}, headers = {}) => {
  const body = { ...CALL, botSolution: await quickSolution(district), ...fields };
  const receipt = await district.anonymous.post('/public/service-requests', body, headers);
  const path = `/public/service-requests/${receipt.token}`;
  return { ...receipt, id: receipt.number, path, progress: () => district.anonymous.get(path) };
};

export const test = base.extend({
  dispatcher: async ({ district }, provide) => provide(await district.as('dispatcher')),
  technician: async ({ district }, provide) => provide(await district.as('technician')),
  submit: ({ district }, provide) => provide((...given) => submitTo(district, ...given)),
});

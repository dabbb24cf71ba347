import { solveChallenge } from 'altcha-lib/v1';
import { describe, expect } from 'vitest';
import { signIn } from '../support/client';
import { test } from '../support/district';
import { configure } from '../support/records';
import { PASSWORD } from '../support/template';

const NEW_PASSWORD = 'a whole new phrase';
const PROXIED = { 'x-forwarded-for': '192.0.2.1' };

async function solved(client) {
  const { maxnumber, ...puzzle } = await client.post('/bot-challenges');
  const { number } = await solveChallenge(
    puzzle.challenge,
    puzzle.salt,
    puzzle.algorithm,
    maxnumber,
  ).promise;
  return btoa(JSON.stringify({ ...puzzle, number }));
}

/** With no mail server set, the links wait in the outbox. The newest is first. */
async function tokensIn(admin) {
  const mails = await Promise.all(
    (await admin.get('/mail')).items.map(({ id }) => admin.get(`/mail/${id}`)),
  );
  return mails.map(({ text }) => /#(\S+)/.exec(text)?.[1]);
}

const reset = ({ anonymous }, token) =>
  anonymous.post('/password-resets', { token, password: NEW_PASSWORD });
const fail = ({ anonymous }, username) =>
  anonymous.send('POST', '/sessions', { username, password: 'wrong' });

describe('a password link', () => {
  test('works once, and ends the sign-ins that there were', async ({
    district,
    admin,
    planner,
  }) => {
    expect(await admin.post('/users/3/password-links')).toEqual({ delivery: 'queued' });
    const [token] = await tokensIn(admin);
    await expect(
      district.anonymous.post('/password-resets', { token, password: 'short' }),
    ).rejects.toThrow('at least 8');
    const outcomes = await Promise.allSettled([reset(district, token), reset(district, token)]);
    expect(outcomes.map(({ reason }) => reason?.status).sort()).toEqual([422, undefined]);
    expect((await planner.send('GET', '/sessions/current')).status).toBe(401);
    await expect(district.as('planner')).rejects.toMatchObject({ status: 401 });
    expect((await signIn(district.url, 'planner', NEW_PASSWORD)).token).toBeTruthy();
  });

  test('expires after an hour, or for an invitation after a week', async ({ district, admin }) => {
    await admin.post('/users/3/password-links');
    await admin.post('/users', {
      username: 'ana',
      firstName: 'Ana',
      email: 'ana@district.example',
      accessGroupId: 6,
    });
    const tokens = await tokensIn(admin);
    const live = () =>
      Promise.all(
        tokens.map(
          async (token) =>
            (await district.anonymous.send('POST', '/password-links/check', { token })).body
              .username,
        ),
      );
    expect(await live()).toEqual(['ana', 'planner']);
    district.wait(61);
    expect(await live()).toEqual(['ana', undefined]);
    district.wait(7 * 24 * 60);
    expect(await live()).toEqual([undefined, undefined]);
  });

  test('is hidden in the outbox from those who could not edit its user', async ({
    district,
    admin,
  }) => {
    await admin.post('/users/1/password-links');
    expect(await tokensIn(await district.as('administrator'))).toEqual([undefined]);
  });

  test('is asked for alike under any name, and starts with PUBLIC_URL', async ({
    district,
    admin,
  }) => {
    const forgot = async (username) =>
      district.anonymous.post('/password-links', {
        username,
        botSolution: await solved(district.anonymous),
      });
    expect(await forgot('stranger')).toEqual(await forgot('planner'));
    expect((await admin.get('/mail/1')).text).toContain(`${district.url}/resetpassword#`);
    await configure(admin, { PUBLIC_URL: 'https://dipper.example/' });
    await admin.post('/users/3/password-links');
    expect((await admin.get('/mail/2')).text).toContain('https://dipper.example/resetpassword#');
  });
});

test('three failures mail the owner, at most hourly, and look the same for any name', async ({
  district,
  admin,
}) => {
  const answers = async (username) => [
    (await fail(district, username)).body,
    (await fail(district, username)).body,
    (await fail(district, username)).body,
  ];
  const known = await answers('planner');
  expect(known.map(({ detail }) => detail.includes('You will receive an email'))).toEqual([
    false,
    false,
    true,
  ]);
  expect(await answers('stranger')).toEqual(known);
  district.wait(30);
  await fail(district, 'planner');
  expect((await admin.get('/mail')).items).toMatchObject([
    { recipient: 'planner@district.example' },
  ]);
  district.wait(31);
  await fail(district, 'planner');
  district.wait(1);
  await fail(district, 'planner');
  district.wait(1);
  await fail(district, 'planner');
  expect((await admin.get('/mail')).total).toBe(2);
});

test('further tries are slowed, even when sent at once, but the owner is never locked out', async ({
  district,
}) => {
  const answers = await Promise.all(Array.from({ length: 8 }, () => fail(district, 'planner')));
  expect(answers.map(({ status }) => status).sort()).toEqual([
    401, 401, 401, 429, 429, 429, 429, 429,
  ]);
  expect(answers.find(({ status }) => status === 429).headers.get('retry-after')).toBe('2');
  expect((await district.as('supervisor')).token).toBeTruthy();
  district.wait(1);
  expect((await district.as('planner')).token).toBeTruthy();
});

test('away from loopback, signing in needs a bot check that is good once', async ({
  district: { anonymous },
}) => {
  const enter = (botSolution) =>
    anonymous.post('/sessions', { username: 'planner', password: PASSWORD, botSolution }, PROXIED);
  expect((await anonymous.get('/setup', undefined, PROXIED)).needsBotCheck).toBe(true);
  const solution = await solved(anonymous);
  const forged = btoa(JSON.stringify({ ...JSON.parse(atob(solution)), number: -1 }));
  for (const wrong of [undefined, 'nonsense', forged])
    await expect(enter(wrong)).rejects.toThrow('bot check failed');
  expect(await enter(solution)).toHaveProperty('token');
  await expect(enter(solution)).rejects.toThrow('already used');
});

test("changing one's own password needs the present one, and ends the other sign-ins", async ({
  district,
  planner,
}) => {
  const elsewhere = await district.as('planner');
  const change = (currentPassword) =>
    planner.put('/users/me/password', { currentPassword, password: NEW_PASSWORD });
  await expect(change('wrong')).rejects.toMatchObject({
    errors: { currentPassword: expect.any(String) },
  });
  await change(PASSWORD);
  const statuses = [planner, elsewhere].map(
    async (client) => (await client.send('GET', '/sessions/current')).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 401]);
});

import { solveChallenge } from 'altcha-lib/v1';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { clientOf, signIn } from '../support/client';
import { openFeed } from '../support/feed';
import { storeForProcesses } from '../support/processes';
import { addBlock, configure, upload } from '../support/records';
import { at } from '../support/requests';
import { point } from '../support/shapes';
import { openMailServer } from '../support/smtp';
import { IS_POSTGRES } from '../support/stores';
import { PASSWORD } from '../support/template';

const PATIENTLY = { timeout: 60_000, interval: 20 };

/** Two processes that start at the same moment, and one sign-in that calls each. */
async function twoServers(template?) {
  const store = await storeForProcesses(template);
  const servers = await Promise.all([store.serve(), store.serve()]);
  const urls = servers.map(({ url }) => url);
  const as = async (username) => {
    const { token } = await signIn(urls[0], username, PASSWORD);
    return urls.map((url) => clientOf(url, token));
  };
  return { servers, as, strangers: urls.map((url) => clientOf(url)) };
}

describe.runIf(IS_POSTGRES)('two processes on one database', () => {
  test('migrate it once, and make one district of it', async () => {
    const { strangers } = await twoServers();
    const setUp = await Promise.all(
      strangers.map((client) =>
        client.send('POST', '/setup/district', {
          ...{ name: 'Twice', timeZone: 'America/New_York', ...at(0, 0) },
          administrator: {
            username: 'ana',
            firstName: 'Ana',
            lastName: 'Ríos',
            password: PASSWORD,
          },
        }),
      ),
    );
    expect(setUp.filter(({ status }) => status < 300)).toHaveLength(1);
    for (const client of strangers) expect((await client.get('/setup')).state).toBe('ready');
  });

  test('share sign-ins, rights, changes, layers, uploads and progress', async () => {
    const { as } = await twoServers(inject('template'));
    const [[one, other], [admin]] = [await as('planner'), await as('admin')];

    const take = await openFeed(other.url, other);
    const before = await one.send('GET', '/layers/blocks');
    const ifChanged = { 'if-none-match': before.headers.get('etag') };
    expect((await other.send('GET', '/layers/blocks', undefined, ifChanged)).status).toBe(304);
    const once = { 'idempotency-key': 'twins' };
    const site = { name: 'Pond', siteTypeId: 1, geometry: point(10, 10) };
    const [first, twin] = await Promise.all(
      [one, other].map((own) => own.post('/sites', site, once)),
    );
    const block = await addBlock(one);
    expect(twin.id).toBe(first.id);
    expect(await take(2)).toMatchObject([{ entity: 'site' }, { entity: 'block', id: block.id }]);
    expect(await other.get(`/layers/blocks?since=${before.body.version}`)).toMatchObject({
      removed: [],
      features: [{ id: block.id }],
    });

    const rows = Array.from({ length: 2000 }, (_, index) => `Tire ${index},26.41,-81.39`);
    const uploadId = await upload(
      one,
      '/imports/sites',
      `name,lat,lon\n${rows.join('\n')}`,
      'a.csv',
    );
    const importing = other.post('/imports/sites', { uploadId }, { 'dipper-task': 'tires' });
    await expect.poll(() => one.get('/tasks/tires'), PATIENTLY).toMatchObject({ stage: 'Saving' });
    expect(await importing).toMatchObject({ created: 2000 });
    await expect.poll(() => one.get('/tasks/tires'), PATIENTLY).toBeNull();

    const group = await admin.get('/access-groups/4');
    await admin.put('/access-groups/4', { ...group, rights: { ...group.rights, sites: ['list'] } });
    await expect(addBlock(other)).rejects.toThrow('403');

    await one.delete('/sessions/current');
    await expect(other.get('/sessions/current')).rejects.toThrow('401');
    // It comes back short, since the feed closes.
    expect((await take(100)).length).toBeLessThan(100);
  });

  test('leave a mail to the one that is sending it, even if it is retried meanwhile', async () => {
    const { as } = await twoServers(inject('template'));
    const [admins, held] = [await as('admin'), []];
    const smtp = await openMailServer({
      onMailFrom: (_, __, done) => (held.push(done) > 1 ? done() : undefined),
    });
    onTestFinished(smtp.close);
    await admins[0].post('/users/2/password-links');
    await configure(admins[0], smtp.settings);
    await expect.poll(() => held, PATIENTLY).toHaveLength(1);
    await admins[1].post('/mail/1/retry');
    // The free server takes mail in order, so once the second has gone it has passed over the first.
    await admins[1].post('/users/3/password-links');
    await expect.poll(() => admins[1].get('/mail/2'), PATIENTLY).toMatchObject({ status: 'sent' });
    held[0]();
    await expect.poll(() => admins[1].get('/mail/1'), PATIENTLY).toMatchObject({ status: 'sent' });
    expect(held).toHaveLength(2);
  });

  test('share limits and bot checks, send each mail once and make one backup', async () => {
    const { as, strangers } = await twoServers(inject('template'));
    const [admins, smtp] = [await as('admin'), await openMailServer()];
    onTestFinished(smtp.close);

    for (let number = 0; number < 20; number++)
      await admins[number % 2].post(`/users/${2 + (number % 5)}/password-links`);
    await configure(admins[0], { ...smtp.settings, PUBLIC_REQUESTS_AN_HOUR: 1 });
    const sent = async () => (await admins[1].get('/mail?statuses=sent')).total;
    await expect.poll(sent, PATIENTLY).toBe(20);
    expect(smtp.received).toHaveLength(20);
    expect(new Set(smtp.received.map(({ link }) => link)).size).toBe(20);

    const guess = { username: 'lab', password: 'not the password' };
    const guesses = await Promise.all(
      [0, 1, 0, 1, 0, 1].map((side) => strangers[side].send('POST', '/sessions', guess)),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 429, 429, 429]);

    async function solved(client) {
      const puzzle = await client.post('/bot-challenges');
      const { challenge, salt, algorithm, maxnumber } = puzzle;
      const { number } = await solveChallenge(challenge, salt, algorithm, maxnumber).promise;
      return btoa(JSON.stringify({ ...puzzle, number }));
    }
    const call = {
      typeIds: [1],
      address: '12 Mill St',
      callerName: 'Ada',
      callerPhone: '2395550142',
    };
    const submit = (side, botSolution) =>
      strangers[side].post('/public/service-requests', { ...call, ...at(10, 10), botSolution });
    const solution = await solved(strangers[0]);
    await submit(1, solution);
    await expect(submit(0, solution)).rejects.toThrow('already used');
    await expect(submit(0, await solved(strangers[1]))).rejects.toThrow('429');

    const backups = await Promise.all(admins.map((admin) => admin.send('POST', '/backups')));
    expect(backups.filter(({ status }) => status < 300)).toHaveLength(1);
  });
});

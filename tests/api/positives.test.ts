import { expect } from 'vitest';
import { test } from '../support/district';
import { configure, decide } from '../support/records';
import { square } from '../support/shapes';
import { openLab, SLEV } from '../support/surveillance';

const REQUESTS = '/treatment-plan-requests';

async function positive(district) {
  const bench = await openLab(district);
  const sample = await bench.pool('2026-06-29', 'positive');
  const path = `/positive-responses/${sample.responses[0].id}`;
  const read = () => bench.lab.get(path);
  async function raise() {
    const { planRequestId } = await bench.lab.post(path + REQUESTS, {
      version: (await read()).version,
    });
    return bench.lab.get(`${REQUESTS}/${planRequestId}`);
  }
  return { ...bench, sample, path, read, raise };
}

const mailTo = async (admin, name) =>
  (await admin.get(`/mail?search=${name}+district`)).items.map(({ subject }) => subject).sort();

test('a positive result opens one response and tells the supervisors', async ({
  district,
  supervisor,
}) => {
  const { admin, lab, sample, read, setTests } = await positive(district);
  expect(await read()).toMatchObject({
    status: 'open',
    name: 'WNV at Mill Pond',
    radiusMiles: 0.5,
  });
  expect(await supervisor.get('/alerts')).toMatchObject([{ kind: 'positive', isUrgent: true }]);
  await setTests(sample.id, { result: 'positive', value: 22 });
  expect(await mailTo(admin, 'supervisor')).toEqual(['Positive: WNV at Mill Pond']);
  expect(await mailTo(admin, 'technician')).toEqual([]);

  await lab.post('/pathogen-radiuses', {
    pathogenId: SLEV,
    sampleTypeId: 1,
    positiveRadiusId: 3,
    responseDays: 2,
  });
  await setTests(sample.id, { result: 'positive' }, { pathogenId: SLEV, result: 'positive' });
  expect((await lab.get(`/positive-responses?pathogenIds=${SLEV}`)).items).toMatchObject([
    { radiusMiles: 1, dueOn: '2026-07-03' },
  ]);
});

test('a corrected result withdraws its response, and says so', async ({ district }) => {
  const { admin, lab, sample, read, raise, setTests } = await positive(district);
  await expect(setTests(sample.id)).rejects.toThrow('Correct the test instead');
  await setTests(sample.id, { result: 'negative' });
  expect((await read()).status).toBe('withdrawn');
  expect(await mailTo(admin, 'supervisor')).toContain('Withdrawn: WNV at Mill Pond');
  for (const query of ['', '?pastDays=30'])
    expect((await lab.get(`/layers/positive-mosquitoes${query}`)).features).toEqual([]);
  await expect(raise()).rejects.toThrow('withdrawn');
  await setTests(sample.id, { result: 'positive' });
  expect((await read()).status).toBe('open');
});

test('a request whose result was withdrawn says so, and cannot be approved', async ({
  district,
  supervisor,
}) => {
  const { raise, setTests, sample } = await positive(district);
  const request = await raise();
  await setTests(sample.id, { result: 'negative' });
  expect((await supervisor.get(`${REQUESTS}/${request.id}`)).alertMessage).toMatch(/^WITHDRAWN/);
  await expect(decide(supervisor, REQUESTS, [request])).rejects.toThrow('has been withdrawn');
  expect((await supervisor.get(`/blocks/${request.blockId}`)).approval).toBe('pending');
});

test('its circle becomes a block and a request, which one decision approves', async ({
  district,
  supervisor,
}) => {
  const { read, raise } = await positive(district);
  const request = await raise();
  expect(request).toMatchObject({
    activityId: null,
    responseId: (await read()).id,
    decidesBlock: true,
  });
  expect(request.alertMessage).toBe(
    'P26-0001, a pool of 50 Culex pipiens from Mill Pond on Jun 29, 2026, tested positive for WNV by Real-time RT-PCR on Jul 01, 2026.',
  );
  // A circle of half a mile is 502.7 acres, and 32 sides take in 99.4% of it.
  expect(request.acres).toBeCloseTo(499.4, 0);
  await expect(raise()).rejects.toThrow('already pending');
  expect((await supervisor.get('/approvals')).items).toMatchObject([{ kind: 'planRequest' }]);
  expect(await supervisor.get('/alerts')).toEqual([]);
  await decide(supervisor, REQUESTS, [request]);
  expect(await supervisor.get(`/blocks/${request.blockId}`)).toMatchObject({
    approval: 'approved',
    requestStatus: 'approved',
    siteType: 'Spray zone',
  });
});

test('one rejection settles both, and it can be requested again', async ({
  district,
  supervisor,
}) => {
  const { admin, raise } = await positive(district);
  const first = await raise();
  await decide(supervisor, REQUESTS, [first], 'rejected', 'Too wide');
  expect((await supervisor.get(`/blocks/${first.blockId}`)).approval).toBe('rejected');
  await configure(admin, { SITE_WORKFLOW: false });
  await decide(supervisor, REQUESTS, [await raise()]);
  expect((await supervisor.get(`${REQUESTS}?statuses=approved`)).total).toBe(1);
});

test('a block that was redrawn is not approved unseen with its request', async ({
  district,
  supervisor,
}) => {
  const { admin, raise } = await positive(district);
  const request = await raise();
  const block = await admin.get(`/blocks/${request.blockId}`);
  await admin.put(`/blocks/${block.id}`, { ...block, answers: {}, geometry: square(0, 0, 40) });
  await expect(decide(supervisor, REQUESTS, [request])).rejects.toThrow('waiting for approval');
  expect((await supervisor.get('/approvals')).total).toBe(2);
});

test('a response stays on the map until a week after its test and its completion', async ({
  district,
}) => {
  const { lab, path } = await positive(district);
  const done = { version: 1, completedOn: '2026-07-01' };
  await expect(lab.put(path, done)).rejects.toThrow('what was done');
  district.wait(10 * 24 * 60);
  const later = await district.as('lab');
  const shown = async (query = '') =>
    (await later.get(`/layers/positive-mosquitoes?${query}`)).features.length;
  expect(await shown()).toBe(1);
  expect((await later.put(path, { ...done, adultResponse: 'truck' })).status).toBe('completed');
  expect([await shown(), await shown('pastDays=30')]).toEqual([0, 1]);
});

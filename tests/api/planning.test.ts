import { describe, expect } from 'vitest';
import { test } from '../support/district';
import {
  addBlock,
  addExclusions,
  addPlan,
  addRequest,
  approvedBlock,
  decide,
  movePlan,
} from '../support/records';
import { feature, square } from '../support/shapes';

const REQUESTS = '/treatment-plan-requests';

async function requested(staff, fields?) {
  const block = await approvedBlock(staff, fields);
  const request = await addRequest(staff.planner, block);
  await decide(staff.supervisor, REQUESTS, [request]);
  return { block, read: () => staff.planner.get(`${REQUESTS}/${request.id}`) };
}

describe('an activity', () => {
  test('runs one at a time, and "start another" is one step', async ({ district, planner }) => {
    const first = await planner.post('/activities', { actionTypeId: 1 });
    await expect(planner.post('/activities', { actionTypeId: 2 })).rejects.toThrow(
      'already have a running activity',
    );
    district.wait(30);
    await expect(
      planner.post('/activities', { actionTypeId: 999, closesId: first.id }),
    ).rejects.toMatchObject({ status: 400 });
    expect((await planner.get('/activities/current')).id).toBe(first.id);
    const second = await planner.post('/activities', { actionTypeId: 2, closesId: first.id });
    expect(await planner.post(`/activities/${second.id}/close`)).toMatchObject({
      endedAt: '2026-07-01T14:30:00.000Z',
    });
    expect(await planner.get('/activities/current')).toBeNull();
  });

  test("starts neither in the future nor inside an earlier one, and is its owner's alone", async ({
    district,
    planner,
    supervisor,
  }) => {
    const startAt = (startedAt) => planner.post('/activities', { actionTypeId: 1, startedAt });
    await expect(startAt('2026-07-01T10:01:00-04:00')).rejects.toThrow('later than now');
    const { id } = await startAt('2026-07-01T08:00:00-04:00');
    await expect(supervisor.post(`/activities/${id}/close`)).rejects.toThrow(
      'not your running activity',
    );
    await planner.post(`/activities/${id}/close`);
    district.wait(10);
    await expect(startAt('2026-07-01T09:00:00-04:00')).rejects.toThrow('previous activity');
  });
});

describe('a request', () => {
  test('needs an approved block, a running activity and a message', async ({
    planner,
    supervisor,
  }) => {
    const block = await approvedBlock({ planner, supervisor });
    await expect(planner.post(REQUESTS, { blockId: block.id, alertMessage: 'x' })).rejects.toThrow(
      'Please start Activity',
    );
    await expect(addRequest(planner, await addBlock(planner))).rejects.toThrow(
      'waiting for approval',
    );
    await expect(planner.post(REQUESTS, { blockId: block.id, alertMessage: ' ' })).rejects.toThrow(
      'Please enter Alert message',
    );
    const tries = await Promise.allSettled([
      addRequest(planner, block),
      addRequest(planner, block),
    ]);
    expect(tries.map((outcome) => outcome.reason?.status ?? 201).sort()).toEqual([201, 409]);
  });

  test('holds up planning while pending, and can be made again after rejection', async ({
    planner,
    supervisor,
  }) => {
    const block = await approvedBlock({ planner, supervisor });
    const { id } = await addRequest(planner, block);
    await expect(addPlan(planner, [block])).rejects.toThrow(
      'North Marsh: A request for this block is waiting',
    );
    const edited = await planner.put(`${REQUESTS}/${id}`, {
      version: 1,
      alertMessage: 'Pupae now',
    });
    await decide(supervisor, REQUESTS, [edited], 'rejected', 'Dry');
    await expect(
      planner.put(`${REQUESTS}/${id}`, { version: 3, alertMessage: 'Again' }),
    ).rejects.toThrow('is final');
    expect((await addRequest(planner, block)).status).toBe('pending');
  });

  test('is not approved while its enlarged block waits for approval again', async ({
    planner,
    supervisor,
  }) => {
    const block = await approvedBlock({ planner, supervisor });
    const request = await addRequest(planner, block);
    const enlarged = await planner.put(`/blocks/${block.id}`, {
      ...block,
      geometry: square(10, 10, 20),
    });
    await expect(decide(supervisor, REQUESTS, [request])).rejects.toThrow('waiting for approval');
    await decide(supervisor, '/blocks', [enlarged]);
    await decide(supervisor, REQUESTS, [request]);
    expect((await supervisor.get('/approvals')).total).toBe(0);
  });
});

describe('a plan', () => {
  test('takes its requests to Planned and then Treated, block by block', async ({
    planner,
    supervisor,
  }) => {
    const [a, b, c] = [
      await requested({ planner, supervisor }),
      await requested({ planner, supervisor }),
      await requested({ planner, supervisor }),
    ];
    const statuses = async () =>
      (await Promise.all([a, b, c].map(({ read }) => read()))).map(({ status }) => status);
    let plan = await addPlan(planner, [a.block, b.block, c.block]);
    expect(await a.read()).toMatchObject({ status: 'planned', planName: 'Tuesday flight' });
    await expect(addRequest(planner, a.block)).rejects.toThrow('already in an open plan');
    plan = await movePlan(planner, await movePlan(planner, plan, 'scheduled'), 'partlyTreated', {
      treatedBlockIds: [a.block.id],
    });
    expect(await statuses()).toEqual(['treated', 'planned', 'planned']);
    await expect(
      planner.put(`/treatment-plans/${plan.id}`, { ...plan, blockIds: [b.block.id] }),
    ).rejects.toThrow('was treated');
    plan = await movePlan(planner, plan, 'completed', { treatedBlockIds: [b.block.id] });
    expect(await statuses()).toEqual(['treated', 'treated', 'approved']);
    await expect(
      planner.delete(`/treatment-plans/${plan.id}?version=${plan.version}`),
    ).rejects.toThrow('must be kept');
    await expect(movePlan(planner, plan, 'cancelled')).rejects.toThrow('can no longer be changed');
    expect((await addRequest(planner, a.block)).status).toBe('pending');
  });

  test('that is cancelled or deleted hands its requests to another plan, or back to Approved', async ({
    planner,
    supervisor,
  }) => {
    const { block, read } = await requested({ planner, supervisor });
    const [first, second] = [
      await addPlan(planner, [block]),
      await addPlan(planner, [block], { name: 'Second', kind: 'adulticide' }),
    ];
    await movePlan(planner, first, 'cancelled');
    expect(await read()).toMatchObject({ status: 'planned', planName: 'Second' });
    await planner.delete(`/treatment-plans/${second.id}?version=1`);
    expect(await read()).toMatchObject({ status: 'approved', planId: null });
    await expect(planner.get(`/treatment-plans/${second.id}`)).rejects.toMatchObject({
      status: 404,
    });
    expect((await planner.get(`/treatment-plans/${second.id}/history`))[0].action).toBe('deleted');
  });

  test('is scheduled only with a time, and follows its statuses in order', async ({
    planner,
    supervisor,
  }) => {
    const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })], {
      scheduledAt: null,
    });
    await expect(movePlan(planner, plan, 'scheduled')).rejects.toThrow('scheduled time first');
    await expect(movePlan(planner, plan, 'completed')).rejects.toThrow(
      'A draft plan cannot be marked completed',
    );
    await expect(addPlan(planner, [])).rejects.toThrow('at least one block');
  });

  test("warns of the same kind on the same date, by the district's calendar", async ({
    planner,
    supervisor,
  }) => {
    const block = await approvedBlock({ planner, supervisor });
    await addPlan(planner, [block]);
    const warningsOf = async (fields) =>
      (await addPlan(planner, [block], { name: 'Other', ...fields })).warnings;
    expect(await warningsOf({ kind: 'adulticide' })).toEqual([]);
    expect(await warningsOf({ scheduledAt: '2026-07-01T02:00:00Z' })).toEqual([]);
    expect(await warningsOf({ scheduledAt: '2026-07-02T02:00:00Z' })).toEqual([
      '“Tuesday flight” also puts larvicide on “North Marsh” that day.',
    ]);
  });

  test('has the acres of its blocks together less the exclusions, kept current until it closes', async ({
    admin,
    planner,
    supervisor,
  }) => {
    const blocks = [
      await approvedBlock({ planner, supervisor }),
      await approvedBlock({ planner, supervisor }, { geometry: square(15, 10) }),
    ];
    const plan = await addPlan(planner, blocks);
    const shareOfBlock = async () =>
      (await planner.get('/treatment-plans')).items[0].acres / blocks[0].acres;
    expect(plan.acres / blocks[0].acres).toBeCloseTo(1.5, 3);
    const overlay = await addExclusions(planner, [feature(square(12, 12, 5))]);
    expect(await shareOfBlock()).toBeCloseTo(1.25, 2);
    await admin.patch('/settings', {
      version: 1,
      MIN_BUFFER_FEET_AIRCRAFT: 300,
      MIN_BUFFER_FEET_TRUCK: 5000,
    });
    await movePlan(planner, await movePlan(planner, plan, 'scheduled'), 'completed');
    expect(await shareOfBlock()).toBeCloseTo(1.05, 2);
    await planner.put(`/overlays/${overlay.id}`, { ...overlay, active: false });
    expect(await shareOfBlock()).toBeCloseTo(1.05, 2);
  });
});

test('a treatment cannot be recorded ahead of its day, or changed afterwards', async ({
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  let plan = await movePlan(
    planner,
    await addPlan(planner, [block], { scheduledAt: '2026-07-02T10:00:00Z' }),
    'scheduled',
  );
  const treat = () => movePlan(planner, plan, 'partlyTreated', { treatedBlockIds: [block.id] });
  const edit = (fields) =>
    planner.put(`/treatment-plans/${plan.id}`, { ...plan, blockIds: [block.id], ...fields });
  await expect(treat()).rejects.toThrow('for a later day');
  plan = await edit({ scheduledAt: '2026-07-01T10:00:00Z' });
  plan = await treat();
  await expect(edit({ kind: 'adulticide' })).rejects.toMatchObject({
    errors: { kind: expect.stringContaining('were treated') },
  });
});

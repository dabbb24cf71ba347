import { expect } from 'vitest';
import {
  addPlan,
  addSite,
  approvedBlock,
  configure,
  clearPlan,
  movePlan,
} from '../support/records';
import { at, outbox, quickSolution, test } from '../support/requests';
import { BOW_TIE, point, square } from '../support/shapes';
import { addEntry, change } from '../support/spray-safety';

const holesOf = async (client, subject) => {
  const { id } = await client.post('/exports', { format: 'job', ...subject });
  return String(await client.get(`/exports/${id}/file`)).split('EXC').length - 1;
};
const moveEntry = (client, { id, version }, status, reason?) =>
  client.put(`/no-spray-entries/${id}/status`, { version, status, reason });

test('do-not-spray entries in force on the day are cut from plans and from bare blocks', async ({
  planner,
  supervisor,
  dispatcher,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const hives = await addEntry(dispatcher, { geometry: point(12, 12), expiresOn: '2026-07-05' });
  await addEntry(dispatcher, {
    geometry: square(15, 15, 1),
    bufferFeet: 0,
    effectiveOn: '2026-07-05',
  });
  await addEntry(dispatcher, { geometry: point(18, 18), adulticideOnly: true });
  await addEntry(dispatcher, { geometry: point(12, 18), doNotSpray: false });
  const bare = { blockIds: [block.id], kind: 'larvicide', method: 'aircraft' };
  await expect(holesOf(planner, bare)).rejects.toThrow('date of the treatment');
  const holes = [];
  for (const day of ['04', '05', '06'])
    holes.push(await holesOf(planner, { ...bare, treatmentOn: `2026-07-${day}` }));
  expect(holes).toEqual([1, 2, 1]);
  expect(await holesOf(planner, { ...bare, kind: 'adulticide', treatmentOn: '2026-07-05' })).toBe(
    3,
  );

  // An overdue plan can still be flown today.
  const plan = await addPlan(planner, [block], { scheduledAt: '2026-06-20T06:00:00-04:00' });
  expect(block.acres - plan.acres).toBeCloseTo((Math.PI * 300 ** 2) / 43_560, 1);
  expect(
    (await planner.post('/exports', { planIds: [plan.id], format: 'kml' })).exclusions,
  ).toEqual([
    {
      id: hives.id,
      name: 'Brook hives',
      overlayId: null,
      overlayName: 'No-spray registry',
      bufferFeet: 300,
    },
  ]);
  await moveEntry(dispatcher, hives, 'withdrawn', 'The hives were moved');
  expect((await planner.get(`/treatment-plans/${plan.id}`)).acres).toBeCloseTo(block.acres, 2);
});

test('an entry that could protect or tell nobody is refused', async ({ dispatcher }) => {
  const faults = [
    [{ bufferFeet: 0 }, 'protect nothing'],
    [{ phone: '' }, 'phone number or an e-mail'],
    [{ doNotSpray: false, notify: false }, 'at least one'],
    [{ expiresOn: '2026-06-01' }, 'cannot expire before'],
    [{ geometry: BOW_TIE }, 'crosses itself'],
    [{ wholeParcel: true }, 'No parcel'],
  ] as const;
  for (const [fields, message] of faults)
    await expect(addEntry(dispatcher, fields)).rejects.toThrow(message);
});

test('a confirmed sign-up makes an exported plan stale, tells its people, and stays private', async ({
  district,
  admin,
  planner,
  supervisor,
  dispatcher,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const draft = await addPlan(planner, [block], {
    applicatorEmail: 'pilot@air.example',
    isPublic: true,
  });
  const plan = await movePlan(planner, draft, 'scheduled');
  const isStale = async () => (await planner.get(`/treatment-plans/${plan.id}`)).isStale;
  const signUp = async (fields = {}) =>
    district.anonymous.post('/public/no-spray-sign-ups', {
      ...{
        kind: 'apiary',
        contactName: 'Ada <b>Brook</b>',
        email: 'ada@mail.example',
        ...at(15, 15),
      },
      ...{ intakeKey: 'k'.repeat(20), botSolution: await quickSolution(district), ...fields },
    });
  await expect(signUp({ botSolution: '' })).rejects.toThrow('400');
  await expect(signUp({ latitude: null, longitude: null })).rejects.toThrow('mark it on the map');
  await signUp({ status: 'confirmed', bufferFeet: 20_000 });
  await signUp();
  const { items } = await dispatcher.get('/no-spray-entries');
  expect(items).toMatchObject([{ status: 'pending', bufferFeet: 300, createdBy: null }]);
  expect(await holesOf(planner, { planIds: [plan.id] })).toBe(0);
  await addEntry(dispatcher, { geometry: point(22, 15) });
  expect(await isStale()).toBe(false);

  const entry = await moveEntry(dispatcher, items[0], 'confirmed');
  expect([await isStale(), entry.stalePlans]).toEqual([true, [{ id: plan.id, name: plan.name }]]);
  const mails = await outbox(admin);
  expect(
    mails
      .filter(({ subject }) => subject.startsWith('Do not use'))
      .map(({ recipient }) => recipient),
  ).toEqual(
    expect.arrayContaining([
      'planner@district.example',
      'supervisor@district.example',
      'pilot@air.example',
    ]),
  );
  expect(JSON.stringify(mails)).not.toContain('Brook');
  expect(await supervisor.get('/alerts')).toContainEqual(
    expect.objectContaining({ kind: 'stalePlan', id: plan.id }),
  );
  const [{ geometry }] = await district.anonymous.get('/public/treatments');
  expect(geometry).toEqual(block.geometry);

  expect(await holesOf(planner, { planIds: [plan.id] })).toBe(1);
  expect(await isStale()).toBe(true);
  await clearPlan(planner, plan);
  await holesOf(planner, { planIds: [plan.id] });
  await change(dispatcher, '/no-spray-entries', entry, { notes: 'Six hives' });
  expect(await isStale()).toBe(false);
  await change(dispatcher, '/no-spray-entries', entry, { geometry: point(13, 13) });
  expect(await isStale()).toBe(true);
  await configure(admin, { PUBLIC_NO_SPRAY: false });
  await expect(signUp()).rejects.toThrow('not taking sign-ups');
});

test('a technician is warned of an entry near the site', async ({
  planner,
  dispatcher,
  technician,
}) => {
  await addEntry(dispatcher, { doNotEnter: true, warning: 'Hives behind the shed.' });
  const warningsAt = async (x) => {
    const { id } = await addSite(planner, { name: `Pond ${x}`, geometry: point(x, 15) });
    return (await technician.get(`/sites/${id}/field-state`)).exclusions;
  };
  expect(await warningsAt(16.5)).toEqual([
    'Brook hives (apiary) is 491 ft from this site. Do not spray within 300 ft of it. Do not enter. Hives behind the shed.',
  ]);
  expect(await warningsAt(17)).toEqual([]);
});

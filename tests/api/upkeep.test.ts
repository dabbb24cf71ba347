import { expect } from 'vitest';
import { test } from '../support/district';
import { alertsOf, configure, remove, upload } from '../support/records';

const JOBS = '/maintenance-jobs';
const OIL_CHANGE = { maintenanceTypeId: 1, maintenanceSubTypeId: 1 };
const FLUSH = { maintenanceTypeId: 1, maintenanceSubTypeId: 3 };

async function addFleet(admin) {
  const truck = { name: 'Truck', kind: 'truck', code: 'T', odometerMiles: 10_000 };
  const sprayer = { name: 'Sprayer', kind: 'ulv', code: 'U', hours: 100 };
  return {
    vehicleId: (await admin.post('/vehicles', truck)).id,
    equipmentId: (await admin.post('/equipment', sprayer)).id,
  };
}

const statusOf = async (client, path, { id }) => (await client.get(`${path}/${id}`)).status;

test('a job falls due by date, miles or hours, as early as the settings say', async ({ admin }) => {
  const { vehicleId, equipmentId } = await addFleet(admin);
  const cases = [
    [{ vehicleId, dueOn: '2026-06-30' }, 'overdue', 'overdue'],
    [{ vehicleId, dueOn: '2026-07-15' }, 'dueSoon', 'upcoming'],
    [{ vehicleId, dueOn: '2026-07-16' }, 'upcoming', 'upcoming'],
    [{ vehicleId, dueOn: '2027-01-01', dueMiles: 9999 }, 'overdue', 'overdue'],
    [{ vehicleId, dueMiles: 10_500 }, 'dueSoon', 'upcoming'],
    [{ equipmentId, dueHours: 99.5 }, 'overdue', 'overdue'],
    [{ equipmentId, dueHours: 110 }, 'dueSoon', 'upcoming'],
  ];
  const jobs = [];
  for (const [due] of cases) jobs.push(await admin.post(JOBS, { maintenanceTypeId: 2, ...due }));
  expect(jobs.map(({ status }) => status)).toEqual(cases.map(([, status]) => status));
  expect(await alertsOf(admin)).toHaveLength(6);
  await configure(admin, {
    MAINTENANCE_WARNING_DAYS: 13,
    MAINTENANCE_WARNING_MILES: 499,
    MAINTENANCE_WARNING_HOURS: 9,
  });
  expect(await Promise.all(jobs.map((job) => statusOf(admin, JOBS, job)))).toEqual(
    cases.map(([, , later]) => later),
  );
});

test('doing a job moves the meter on and schedules one next turn', async ({ district, admin }) => {
  const { vehicleId } = await addFleet(admin);
  const technician = await district.as('technician');
  const job = await admin.post(JOBS, { vehicleId, ...OIL_CHANGE, dueMiles: 10_100 });
  const receiptId = await upload(technician, JOBS, 'Paid', 'receipt.txt');
  const done = { doneOn: '2026-06-20', odometerMiles: 10_200, costCents: 8450, receiptId };
  await technician.put(`${JOBS}/${job.id}`, { ...job, ...done });
  expect((await admin.get(`/vehicles/${vehicleId}`)).odometerMiles).toBe(10_200);
  expect(String(await admin.get(`${JOBS}/${job.id}/files/${receiptId}`))).toBe('Paid');
  const open = async () => (await admin.get(`${JOBS}?statuses=upcoming,dueSoon,overdue`)).items;
  expect(await open()).toMatchObject([{ dueOn: '2026-12-17', dueMiles: 15_200 }]);

  await admin.post(JOBS, { vehicleId, ...OIL_CHANGE, doneOn: '2025-01-01', odometerMiles: 5000 });
  expect(await open()).toMatchObject([{ dueMiles: 15_200 }]);
  await admin.post(JOBS, { vehicleId, ...OIL_CHANGE, doneOn: '2026-07-01', odometerMiles: 10_300 });
  expect(await open()).toMatchObject([{ dueOn: '2026-12-28', dueMiles: 15_300 }]);
  const history = await admin.get(`${JOBS}/${job.id}/history`);
  expect(history.map(({ action }) => action)).toEqual(['done', 'created']);
});

test('a reading brings a job due, and a meter does not run backwards', async ({
  district,
  admin,
}) => {
  const { equipmentId } = await addFleet(admin);
  const technician = await district.as('technician');
  await admin.post(JOBS, { equipmentId, ...FLUSH, doneOn: '2026-06-01' });
  expect(await alertsOf(technician)).toEqual([]);
  await technician.post('/meter-readings', { equipmentId, hours: 150.5 });
  expect(await alertsOf(technician)).toEqual(['Sprayer: Flush and clean nozzles is overdue']);
  await expect(technician.post('/meter-readings', { equipmentId, hours: 15 })).rejects.toThrow(
    'The last reading was 150.5 h',
  );
});

test('a job that makes no sense is refused at its field', async ({ admin }) => {
  const { vehicleId, equipmentId } = await addFleet(admin);
  const due = { ...OIL_CHANGE, dueOn: '2026-08-01' };
  await admin.post(JOBS, { vehicleId, ...due });
  const tires = await admin.post('/maintenance-types', { name: 'Tires', appliesTo: 'vehicle' });
  for (const [field, body] of [
    ['vehicleId', due],
    ['vehicleId', { vehicleId, equipmentId, ...due }],
    ['maintenanceSubTypeId', { vehicleId, ...due }],
    ['maintenanceSubTypeId', { equipmentId, ...due, maintenanceTypeId: 2 }],
    ['maintenanceTypeId', { equipmentId, maintenanceTypeId: tires.id, dueHours: 5 }],
    ['dueMiles', { equipmentId, ...FLUSH, dueMiles: 5 }],
    ['dueOn', { equipmentId, ...FLUSH }],
    ['doneOn', { equipmentId, ...FLUSH, doneOn: '2026-07-02' }],
  ])
    expect(Object.keys((await admin.send('POST', JOBS, body)).body.errors)).toEqual([field]);
});

test('a calibration runs out, unless a later one has taken its place', async ({ admin }) => {
  const { equipmentId } = await addFleet(admin);
  const calibrate = (calibratedOn, validUntil, more = { dropletMicrons: 15 }) =>
    admin.post('/calibrations', { equipmentId, calibratedOn, validUntil, ...more });
  const old = await calibrate('2025-06-30', '2026-06-30');
  expect(await alertsOf(admin)).toEqual(['Sprayer: calibration has run out']);
  const fresh = await calibrate('2026-07-01', '2026-07-31');
  expect([await statusOf(admin, '/calibrations', old), fresh.status]).toEqual([
    'superseded',
    'expiring',
  ]);
  await configure(admin, { CALIBRATION_WARNING_DAYS: 29 });
  expect(await alertsOf(admin)).toEqual([]);
  await remove(admin, '/calibrations', fresh);
  expect(await statusOf(admin, '/calibrations', old)).toBe('expired');
  await expect(calibrate('2026-07-01', '2026-06-01')).rejects.toThrow('may not be before');
  await expect(calibrate('2026-07-01', '2027-07-01', {})).rejects.toThrow('that was measured');
  await expect(calibrate('2026-07-01', '2027-07-01', { flowPerMinute: 4 })).rejects.toThrow('unit');
});

test('assignments say who has a vehicle and what it carries today', async ({ district, admin }) => {
  const { vehicleId, equipmentId } = await addFleet(admin);
  await admin.post('/vehicle-equipment', { vehicleId, equipmentId, mountedOn: '2026-01-01' });
  const technician = await district.as('technician');
  const { id } = (await technician.get('/sessions/current')).user;
  await admin.put(`/users/${id}`, {
    ...(await admin.get(`/users/${id}`)),
    vehicleIds: [vehicleId],
  });
  expect(await technician.get('/fleet-assignments')).toMatchObject([
    { name: 'Truck', people: [{ id }], mountedWith: [{ name: 'Sprayer' }] },
    { name: 'Sprayer', people: [], mountedWith: [{ name: 'Truck' }] },
  ]);
  expect(await technician.get('/stock-places')).toMatchObject([{ name: 'Truck', isMine: true }]);
});

test('a job whose next turn would be past the largest reading is refused', async ({ admin }) => {
  const { vehicleId } = await addFleet(admin);
  const job = { vehicleId, ...OIL_CHANGE, doneOn: '2026-06-30', odometerMiles: 10_000_000 };
  await expect(admin.post(JOBS, job)).rejects.toThrow('too far off');
});

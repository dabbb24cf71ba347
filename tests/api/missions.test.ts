import { expect } from 'vitest';
import { unpackTrack } from '../../src/domain/missions/packing';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { test } from '../support/district';
import { strike } from '../support/field-work';
import { across, flight, THREE_PASSES } from '../support/flight';
import { addMissionFile, logOf } from '../support/missions';
import { addExclusions, clearPlan, movePlan, upload } from '../support/records';
import { feature, geoJson, point, square } from '../support/shapes';
import { revisePlan } from '../support/spray-safety';

test('a log is previewed, mapped, added once, kept whole, and can be taken off again', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const { plan, path, applied } = await flight(
    { admin, planner, supervisor },
    { isScheduled: false },
  );
  const content = THREE_PASSES.replace('Long,Lat', 'E,N').replaceAll('2026-07-01', '2026-06-20');
  const input = {
    uploadId: await upload(planner, '/mission-files', content, 'odd.csv'),
    source: 'aircraft',
  };
  const unread = await planner.post(`${path}/mission-files/preview`, input);
  expect(unread.refusal).toBe('Please choose the column for: Latitude and Longitude.');
  await expect(planner.post(`${path}/mission-files`, input)).rejects.toThrow('422 Please choose');

  const mapped = {
    ...input,
    choices: { mapping: { latitude: 'N', longitude: 'E' }, timeZone: 'UTC' },
  };
  const preview = await planner.post(`${path}/mission-files/preview`, mapped);
  expect(preview).toMatchObject({
    refusal: null,
    swathFeet: 300,
    log: { points: 153, startedAt: '2026-06-20T06:30:00.000Z' },
  });
  expect(preview.notes[0]).toMatch(/The log is of Jun 20, 2026, but the plan is for Jul 01/);
  expect((await applied()).analysis).toBeNull();
  const preset = await planner.put('/mission-presets', {
    name: 'Old unit',
    choices: preview.choices,
  });
  const [{ choices }] = await supervisor.get('/mission-presets');

  const file = await planner.post(`${path}/mission-files`, { ...input, choices });
  await expect(planner.post(`${path}/mission-files`, mapped)).rejects.toThrow('this very file');
  district.wait(25 * 60);
  await keepHouse(district.services);
  const later = await district.as('planner');
  expect(String(await later.get(`/mission-files/${file.id}/original`))).toBe(content);
  expect(unpackTrack(await later.get(`/mission-files/${file.id}/track`)).count).toBe(153);

  await later.delete(`/mission-presets/${preset.id}`);
  await later.delete(`/mission-files/${file.id}?reason=Wrong+plan`);
  expect([
    await later.get('/mission-presets'),
    (await later.get(`${path}/as-applied`)).analysis,
  ]).toEqual([[], null]);
  const [entry] = await later.get(`/treatment-plans/${plan.id}/history`);
  expect(JSON.stringify(entry)).toMatch(/file removed.*Wrong plan/);
});

test('spraying and drift in an exclusion and in too much wind are breaches, and are mailed', async ({
  admin,
  planner,
  supervisor,
}) => {
  await addExclusions(admin, [
    feature(square(2, 0, 1, 0.5), { name: 'Hives' }),
    feature(point(5, 3), { name: 'School', buffer_ft: 300 }),
    feature(point(5, -20), { name: 'Far farm', buffer_ft: 50 }),
    feature(point(12, 1), { name: 'Downwind', buffer_ft: 50 }),
  ]);
  const { plan, applied } = await flight({ admin, planner, supervisor });
  const stray = across(-2216, { WindVelocity: 6 });
  await addMissionFile(planner, plan, logOf([across(45.72), across(100), across(228.6), stray]));
  const { analysis } = await applied();
  expect(analysis).toMatchObject({ basis: 'flightPath', windNote: null });
  const acres = (width) => expect.closeTo((990 * width) / 4046.856, 1);
  expect(analysis.figures).toMatchObject({
    coveredAcres: acres(237.16),
    twiceAcres: acres(37.16),
    outsideAcres: acres(91.44),
    offWindAcres: acres(91.44),
  });
  const told = ({ breaches }) => breaches.map(({ kind, name }) => `${kind} ${name}`);
  expect(told(analysis)).toEqual([
    'exclusion Hives',
    'buffer School',
    'exclusion Far farm',
    'wind ',
  ]);

  const drift = await addMissionFile(planner, plan, geoJson(feature(square(10, 0, 4, 3))), {
    source: 'drift',
  });
  expect(told(drift)).toEqual(['drift Downwind']);
  expect((await applied()).analysis).toMatchObject({
    basis: 'drift',
    figures: { coveredAcres: analysis.figures.coveredAcres },
  });
  expect((await admin.get('/mail?search=Breach')).total).toBeGreaterThanOrEqual(2);

  await movePlan(planner, plan, 'completed');
  await addExclusions(admin, [feature(square(7, 0, 1), { name: 'New hives' })], { name: 'Later' });
  expect(told((await applied()).analysis)).not.toContain('exclusion New hives');
});

test('a sortie is one treatment and draws its stock once, and only confirmed blocks are treated', async ({
  admin,
  planner,
  supervisor,
}) => {
  const { plan, stores, blocks, requests, applied, record } = await flight({
    admin,
    planner,
    supervisor,
  });
  const file = await addMissionFile(planner, plan, THREE_PASSES);
  expect(await stores.held()).toEqual({ 'Yard A': 30 });
  await expect(record(file, { actionTypeId: null })).rejects.toThrow('no activity at that time');
  const first = await record(file);
  expect(first).toMatchObject({
    planId: plan.id,
    startedAt: file.log.startedAt,
    endedAt: file.log.endedAt,
  });
  await expect(record(file)).rejects.toThrow('already recorded');
  expect(await stores.held()).toEqual({ 'Yard A': 29.75 });
  const { amounts, analysis } = await applied();
  expect(amounts).toMatchObject({
    unit: 'fl oz',
    planned: expect.closeTo(plan.acres / 2),
    logged: 30.6,
    drawn: 32,
  });
  expect(analysis.blocks.map(({ treatedPercent }) => Math.round(treatedPercent))).toEqual([82, 0]);

  // A record that was made in the field is offered before a second one is allowed.
  await planner.put(`/mission-files/${file.id}/treatment`, { treatmentId: null });
  await expect(record(file)).rejects.toThrow('Link the log to that record');
  await planner.put(`/mission-files/${file.id}/treatment`, { treatmentId: first.id });
  await strike(planner, '/treatments', first);
  expect((await applied()).files[0].treatmentId).toBeNull();
  await record(file);
  expect(await stores.held()).toEqual({ 'Yard A': 29.75 });

  await movePlan(planner, plan, 'completed', { treatedBlockIds: [blocks[0].id] });
  const states = await Promise.all(
    requests.map(({ id }) => planner.get(`/treatment-plan-requests/${id}`)),
  );
  expect(states.map(({ status }) => status)).toEqual(['treated', 'approved']);
});

test('one action plans the gaps, without the slivers', async ({ admin, planner, supervisor }) => {
  const { plan, path, blocks, applied } = await flight(
    { admin, planner, supervisor },
    { isScheduled: false },
  );
  await expect(planner.post(`${path}/follow-ups`)).rejects.toThrow('Add a log');
  await addMissionFile(planner, plan, logOf([across(45.72), across(140), across(233)]));
  const followUp = await planner.post(`${path}/follow-ups`);
  expect(followUp).toMatchObject({
    name: 'Tuesday flight, follow-up',
    status: 'draft',
    rate: 0.5,
    scheduledAt: null,
  });
  const [whole, part] = followUp.blocks;
  expect(whole.id).toBe(blocks[1].id);
  expect(await planner.get(`/blocks/${part.id}`)).toMatchObject({
    approval: 'approved',
    polygonCount: 1,
    acres: expect.closeTo(13.2, 0),
  });
  expect((await applied()).followUps).toMatchObject([{ id: followUp.id }]);
  await expect(planner.post(`${path}/follow-ups`)).rejects.toThrow('already in');

  const dated = await revisePlan(planner, followUp, {
    isPublic: true,
    scheduledAt: plan.scheduledAt,
  });
  await movePlan(planner, dated, 'scheduled');
  const [{ geometry }] = await planner.get('/public/treatments');
  expect(geometry.coordinates).toEqual(
    expect.arrayContaining(blocks.flatMap((block) => block.geometry.coordinates)),
  );
  await clearPlan(planner, plan);
  const { draftReason } = await planner.post('/exports/preview', { planIds: [plan.id] });
  expect(draftReason).toContain('follow-up');
});

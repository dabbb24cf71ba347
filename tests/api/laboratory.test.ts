import { expect } from 'vitest';
import { test } from '../support/district';
import { remove, upload } from '../support/records';
import { spot } from '../support/shapes';
import { ELISA, openLab, PCR, RAMP, SLEV, WNV } from '../support/surveillance';

test('a catch is split into numbered pools, which cannot exceed it', async ({ district }) => {
  const { lab, pipiens, tarsalis, caught, count, pool } = await openLab(district);
  const trap = await caught('2026-06-30', 130);
  const split = (mosquitoes, speciesId = pipiens) =>
    lab.post(`/trap-collections/${trap.id}/pools`, {
      lines: [{ speciesId, mosquitoes }],
      mostPerPool: 50,
    });
  const { sampleIds } = await split(125);
  expect((await lab.get('/pools?sort=name&order=asc')).items).toMatchObject([
    { name: 'P26-0001', size: 50, status: 'unsent', collectionId: trap.id, mmwrWeek: 26 },
    { name: 'P26-0002', size: 50 },
    { name: 'P26-0003', size: 25 },
  ]);
  await expect(split(6)).rejects.toThrow(
    'caught 130 females of Culex pipiens, and pools already hold 125',
  );
  await expect(split(1, tarsalis)).rejects.toThrow('caught none');
  const last = await lab.get(`/pools/${sampleIds[2]}`);
  await expect(lab.put(`/pools/${last.id}`, { ...last, size: 31 })).rejects.toThrow('already hold');
  await lab.put(`/pools/${last.id}`, { ...last, size: 30 });
  await expect(count(trap, [{ speciesId: pipiens, mixed: 129 }])).rejects.toThrow(
    'cannot be lower',
  );
  await expect(remove(lab, '/trap-collections', trap)).rejects.toThrow('Pools were made');

  await lab.put(`/trap-collections/${trap.id}`, {
    version: trap.version,
    collectedOn: '2026-06-20',
  });
  expect(await lab.get(`/pools/${last.id}`)).toMatchObject({
    collectedOn: '2026-06-20',
    mmwrWeek: 24,
  });
  await expect(pool('2026-01-05', null, { number: 2 })).rejects.toThrow(
    'already been used in 2026',
  );
  expect(await pool('2025-08-05', null, { number: 2 })).toMatchObject({
    name: 'P25-0002',
    collectionId: null,
  });
});

test("the final result is the most sensitive method's, then the latest", async ({ district }) => {
  const { lab, pool, setTests } = await openLab(district);
  const { id } = await pool('2026-06-25');
  const statusWith = async (...tests) => (await setTests(id, ...tests)).status;
  const early = { testedOn: '2026-06-26' };
  const screened = { testingMethodId: RAMP, result: 'positive' };
  expect(await statusWith({ result: 'pending' })).toBe('pending');
  expect(await statusWith({ result: 'inconclusive' })).toBe('inconclusive');
  expect(await statusWith({ result: 'negative' }, { pathogenId: SLEV, result: 'pending' })).toBe(
    'pending',
  );
  expect(await statusWith({ ...early, result: 'negative' }, screened)).toBe('negative');
  expect(await statusWith({ result: 'negative' }, { ...early, result: 'positive' })).toBe(
    'negative',
  );
  expect(await statusWith(screened, { result: 'inconclusive' })).toBe('positive');
  await expect(statusWith({ testedOn: '2026-06-24', result: 'negative' })).rejects.toMatchObject({
    errors: { 'tests.0.testedOn': 'P26-0001: This may not be before the sample was collected' },
  });
  await expect(remove(lab, '/samples', await lab.get(`/samples/${id}`))).rejects.toThrow(
    'been tested',
  );
  await remove(lab, '/samples', await pool('2026-06-25'));
});

test('samples are sent with labels and a sheet, and can be given one result', async ({
  district,
}) => {
  const { lab, site, pool } = await openLab(district);
  const sampleIds = [(await pool('2026-06-29')).id, (await pool('2026-06-30')).id];
  const testingLabId = (await lab.post('/testing-labs', { name: 'State lab' })).id;
  const send = (sentOn) => lab.post('/samples/submissions', { sampleIds, testingLabId, sentOn });
  await expect(send('2026-06-29')).rejects.toThrow('P26-0002: This may not be before');
  await send('2026-06-30');
  expect((await lab.get('/pools?statuses=pending')).total).toBe(2);
  for (const paper of ['labels', 'submission-sheet'])
    expect(String(await lab.get(`/samples/${paper}?ids=${sampleIds}`))).toMatch(/^%PDF/);
  const result = {
    pathogenId: WNV,
    testingMethodId: PCR,
    testedOn: '2026-07-01',
    result: 'negative',
  };
  await lab.post('/samples/results', { sampleIds, ...result });
  expect((await lab.get('/layers/pools')).features).toMatchObject([
    { id: site.id, properties: { pools: 2, mosquitoes: 100, negative: 2, positive: 0 } },
  ]);
});

test("a lab's table is previewed, mapped, and entered once however often it is sent", async ({
  district,
}) => {
  const { lab, pool } = await openLab(district);
  const pools = [await pool('2026-06-25', 'pending'), await pool('2026-06-25')];
  const FILES = '/samples/result-files';
  const text = `State lab;;;\nTube;Virus;Ct;Result;Test date\np26-0001;West Nile virus;24,5;Confirmed;6/30/2026
2;WNV;Undetermined;Negative;6/30/2026\n77;WNV;;Negative;6/30/2026\n2;Rabies;;Negative;6/30/2026\n2;WNV;;Positive;6/30/2026`;
  const file = {
    uploadId: await upload(lab, FILES, text, 'june.csv'),
    source: 'mosquito',
    testingMethodId: PCR,
  };
  expect((await lab.post(`${FILES}/preview`, file)).unmapped).toEqual(['Sample code or number']);
  const mapped = { ...file, mapping: { sample: 'Tube' } };
  expect((await lab.post(`${FILES}/preview`, mapped)).faults).toEqual([
    { row: 5, column: 'Tube', cause: 'there is no sample “77”' },
    { row: 6, column: 'Virus', cause: '“Rabies” is not a known target' },
    { row: 7, column: 'Result', cause: 'row 4 gives the same test as negative' },
  ]);
  await expect(lab.post(FILES, mapped)).rejects.toThrow('Nothing was entered, because of row 5');
  expect(await lab.post(FILES, { ...mapped, skipsFaults: true })).toEqual({
    results: 2,
    positives: 1,
  });
  await lab.post(FILES, { ...file, skipsFaults: true });
  expect((await lab.get(`/pools/${pools[0].id}`)).tests).toMatchObject([
    { result: 'positive', value: 24.5 },
  ]);
  expect((await lab.get(`/pools/${pools[1].id}`)).tests).toMatchObject([
    { result: 'negative', value: null },
  ]);
  const resend = async (result) => {
    const later = `Pool,Virus,Result,Test date\nP26-0001,WNV,${result},6/30/2026`;
    return lab.post(FILES, { ...file, uploadId: await upload(lab, FILES, later, 'later.csv') });
  };
  await resend('Pending');
  await expect(resend('Negative')).rejects.toThrow('on record as positive');
  expect((await lab.get(`/pools/${pools[0].id}`)).status).toBe('positive');
  const uploadId = await upload(lab, FILES, '\n', 'blank.csv');
  await expect(lab.post(FILES, { ...file, uploadId })).rejects.toThrow(
    'Cannot read blank.csv: the file is empty',
  );
});

test("a flock is bled by band, and only a bird's first positive opens a response", async ({
  district,
}) => {
  const { lab, site, setTests } = await openLab(district);
  const flock = await lab.post('/sentinel-flocks', {
    name: 'Mill coop',
    siteId: site.id,
    year: 2026,
    bands: ['10', '9'],
  });
  const bleed = (bledOn, bands) =>
    lab.post(`/sentinel-flocks/${flock.id}/bleeds`, { bledOn, bands });
  await bleed('2026-06-15', flock.bands);
  await expect(bleed('2026-06-15', ['9'])).rejects.toThrow('already been bled');
  await expect(bleed('2026-06-16', ['11'])).rejects.toThrow('not in this flock');
  const { samples } = await bleed('2026-06-29', ['9']);
  for (const { id } of samples.filter(({ band }) => band === '9').reverse())
    await setTests(id, { testingMethodId: ELISA, result: 'positive' });
  expect((await lab.get('/positive-responses')).items).toMatchObject([
    { sample: 'S26-0001', source: 'sentinel', band: '9', flockId: flock.id },
  ]);
  const smaller = await lab.put(`/sentinel-flocks/${flock.id}`, { ...flock, bands: ['10'] });
  expect(smaller).toMatchObject({ birds: 1, seroconversions: 1, lastBledOn: '2026-06-29' });
  expect((await lab.get(`/sentinel-samples?flockId=${flock.id}`)).total).toBe(3);
  expect((await lab.get('/layers/positive-sentinels')).features).toHaveLength(1);
  await expect(remove(lab, '/sentinel-flocks', smaller)).rejects.toThrow('been bled');

  const first = samples.findLast(({ band }) => band === '9');
  await setTests(first.id, { testingMethodId: ELISA, result: 'negative' });
  expect((await lab.get('/positive-responses?statuses=open')).items).toMatchObject([
    { sample: 'S26-0003' },
  ]);
});

test('a dead bird is reported where it lay, and tested like any sample', async ({ district }) => {
  const { lab, pipiens, setTests } = await openLab(district);
  const [longitude, latitude] = spot(30, 30);
  const report = { collectedOn: '2026-06-30', longitude, latitude, address: '4 Elm St' };
  const dispatcher = await district.as('dispatcher');
  await expect(dispatcher.post('/dead-birds', { ...report, speciesId: pipiens })).rejects.toThrow(
    'not a bird',
  );
  const bird = await dispatcher.post('/dead-birds', report);
  await lab.put(`/dead-birds/${bird.id}`, {
    ...report,
    version: bird.version,
    submissionCode: 'K-771',
  });
  await setTests(bird.id, { result: 'positive' });
  expect((await lab.get('/dead-birds?search=771')).items).toMatchObject([
    { name: 'B26-0001', positiveFor: 'WNV' },
  ]);
  expect((await lab.get('/layers/positive-carcasses')).features).toMatchObject([
    { geometry: { coordinates: [longitude, latitude] }, properties: { name: 'WNV at 4 Elm St' } },
  ]);
  expect((await lab.get('/layers/positive-mosquitoes')).features).toEqual([]);
});

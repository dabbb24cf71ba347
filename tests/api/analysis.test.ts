import { expect } from 'vitest';
import { test } from '../support/district';
import { addSite, configure } from '../support/records';
import { point } from '../support/shapes';
import { FAN_STOPPED, GRAVID, openLab, SLEV } from '../support/surveillance';

const rowsOf = async (client, query = '') =>
  (await client.get(`/surveillance-analysis?${query}`)).rows;
const weekOf = async (client, week, query = '') => (await rowsOf(client, query))[week - 1];

test('an empty trap counts as a trap-night, and a broken or uncounted one does not', async ({
  district,
}) => {
  const { lab, caught, enter } = await openLab(district);
  await caught('2026-06-29', 30);
  expect(await weekOf(lab, 26)).toMatchObject({
    startsOn: '2026-06-28',
    trapNights: 1,
    abundance: 30,
  });
  await caught('2026-06-30', []);
  expect(await weekOf(lab, 26)).toMatchObject({ trapNights: 2, abundance: 15 });
  await caught('2026-06-30', 400, { trapConditionId: FAN_STOPPED });
  await caught('2026-06-30', 400, { nights: 0 });
  await enter('2026-06-30');
  expect(await weekOf(lab, 26)).toMatchObject({ trapNights: 2, mosquitoes: 30, abundance: 15 });
});

test('no trapping is not zero', async ({ district }) => {
  const { lab, caught } = await openLab(district);
  await caught('2026-06-22', []);
  expect(await weekOf(lab, 25)).toMatchObject({ trapNights: 1, abundance: 0, rate: null });
  expect(await weekOf(lab, 26)).toMatchObject({
    trapNights: null,
    abundance: null,
    vectorIndex: null,
  });
});

test('a pending test is not a negative', async ({ district }) => {
  const { lab, pool, setTests } = await openLab(district);
  const waiting = await pool('2026-06-29', 'pending');
  await pool('2026-06-29', 'inconclusive');
  await pool('2026-06-29');
  expect(await weekOf(lab, 26)).toMatchObject({ pools: 0, rate: null, upper: null });
  await pool('2026-06-29', 'positive');
  expect(await weekOf(lab, 26)).toMatchObject({ pools: 1, rate: null, minimumRate: 20 });
  await setTests(waiting.id, { result: 'negative' });
  const week = await weekOf(lab, 26, 'method=mle');
  expect(week).toMatchObject({ pools: 2, positivePools: 1, tested: 100, caution: null });
  expect(week.rate).toBeCloseTo(1000 * (1 - 0.5 ** (1 / 50)), 8);
  expect((await weekOf(lab, 26, `pathogenId=${SLEV}`)).pools).toBe(0);
});

test('species and sex narrow the catch, and zone and trap type the trap-nights too', async ({
  district,
}) => {
  const { admin, lab, pipiens, tarsalis, caught } = await openLab(district);
  const west = await addSite(admin, { name: 'West Pond', geometry: point(-50, 10) });
  await caught('2026-06-29', [{ speciesId: pipiens, mixed: 200, males: 22 }], {
    traps: 5,
    nights: 4,
  });
  await caught('2026-06-30', [{ speciesId: tarsalis, gravid: 44 }], {
    siteId: west.id,
    trapTypeId: GRAVID,
    traps: 2,
  });
  expect(await weekOf(lab, 26, `speciesIds=${tarsalis}`)).toMatchObject({
    trapNights: 22,
    abundance: 2,
  });
  expect((await weekOf(lab, 26, 'sex=males')).abundance).toBe(1);
  expect((await weekOf(lab, 26, `trapTypeIds=${GRAVID}`)).abundance).toBe(22);
  const zones = await rowsOf(lab, 'by=zone');
  expect(zones).toMatchObject([
    { label: 'East', abundance: 10 },
    { label: 'West', abundance: 22 },
  ]);
  expect((await weekOf(lab, 26, `zoneIds=${zones[0].key}`)).abundance).toBe(10);
  expect((await rowsOf(lab, 'by=trapType')).map(({ abundance }) => abundance)).toEqual([10, 22]);
  expect(
    (await rowsOf(lab, 'by=species')).map(({ mosquitoes, trapNights }) => [mosquitoes, trapNights]),
  ).toEqual([
    [200, 22],
    [44, 22],
  ]);
});

test('a week is compared with the same week of the five years before', async ({ district }) => {
  const { lab, caught } = await openLab(district);
  for (const [day, females] of [
    ['2020-06-23', 999],
    ['2021-06-29', 40],
    ['2023-06-27', 0],
    ['2025-06-24', 20],
    ['2025-09-02', 500],
    ['2026-06-30', 30],
  ])
    await caught(day, females);
  const compared = { average: 20, averageYears: [2021, 2023, 2025], changePercent: 50 };
  expect(await weekOf(lab, 26)).toMatchObject(compared);
  expect(await rowsOf(lab, 'by=zone')).toMatchObject([compared]);
  expect(await rowsOf(lab, 'year=2025')).toHaveLength(53);
  await expect(rowsOf(lab, 'fromWeek=30&toWeek=20')).rejects.toThrow('after week 20');
});

test("the vector index is a sum over species, as in CDC's example", async ({ district }) => {
  const { lab, pipiens, tarsalis, caught, pool } = await openLab(district);
  await caught(
    '2026-06-29',
    [
      { speciesId: tarsalis, mixed: 442 },
      { speciesId: pipiens, mixed: 233 },
    ],
    { traps: 6 },
  );
  const both = `method=mir&speciesIds=${pipiens},${tarsalis}`;
  for (const [speciesId, pools] of [
    [tarsalis, 6],
    [pipiens, 5],
  ]) {
    expect((await weekOf(lab, 26, both)).vectorIndex).toBeNull();
    for (let index = 0; index < pools; index++)
      await pool('2026-06-29', index ? 'negative' : 'positive', { speciesId });
  }
  for (const query of [both, 'method=mir'])
    expect((await weekOf(lab, 26, query)).vectorIndex).toBeCloseTo(0.4008889, 7);
  const csv = String(await lab.get('/surveillance-analysis/csv?fromWeek=26&toWeek=26&method=gart'));
  expect(csv).toContain('WNV per 1,000 (Gart)');
  expect(csv).toContain('\r\n26,2026-06-28,6,675,112.5,,,,11,2,550,');
});

test("collections and pools go out in VectorSurv's words, under the district's headers", async ({
  district,
}) => {
  const { admin, lab, pipiens, caught, pool } = await openLab(district, {
    vectorSurvCode: '004100',
  });
  await caught('2026-06-28', [{ speciesId: pipiens, males: 2, gravid: 7 }]);
  await caught('2026-06-29', [], { trapConditionId: FAN_STOPPED });
  await caught('2026-06-30', 5, { sendsToVectorSurv: false });
  await pool('2026-06-28', 'positive', { trapTypeId: GRAVID });
  await configure(admin, { VECTORSURV_HEADERS: 'pool_num=Pool number, site_code = Site' });
  const linesOf = async (what) =>
    String(await lab.get(`/vectorsurv/${what}`))
      .trim()
      .split('\r\n');
  expect((await linesOf('collections')).slice(1)).toEqual([
    '1,2026-06-28,004100,Mill Pond,CO2,1,1,0,Cx pipiens,Males,2',
    '1,2026-06-28,004100,Mill Pond,CO2,1,1,0,Cx pipiens,Females - Gravid,7',
    '2,2026-06-29,004100,Mill Pond,CO2,1,1,1,,,0',
  ]);
  expect(await linesOf('pools')).toEqual([
    expect.stringMatching(/^Pool number,surv_year,collection_id,collection_date,Site,/),
    '1,2026,,2026-06-28,004100,Mill Pond,GRVD,Cx pipiens,50,WNV,Confirmed,2026-07-01',
  ]);
});

import { describe, expect } from 'vitest';
import { test as base } from '../support/district';
import { addMissionFile, fixesAlong, logOf } from '../support/missions';
import {
  addPlan,
  addSite,
  approvedBlock,
  configure,
  movePlan,
  setStatus,
} from '../support/records';
import { point, square } from '../support/shapes';
import { addEntry, call, change, FULL_LABEL, sendNotice, soundPlan } from '../support/spray-safety';
import { openStandIn } from '../support/stand-in';
import { UNITS } from '../support/stock';
import { quickSolution, at } from '../support/requests';

const test = base.extend({
  flight: async ({ admin, planner, supervisor }, provide) =>
    provide(await soundPlan({ admin, planner, supervisor })),
});

const NOON = '2026-07-03T12:00:00-04:00';
const flownOn = async (flight, blocks, scheduledAt, more = {}) => {
  const plan = await addPlan(flight.planner, blocks, {
    ...flight.fields,
    name: 'Earlier',
    scheduledAt,
    ...more,
  });
  return movePlan(flight.planner, await movePlan(flight.planner, plan, 'scheduled'), 'completed');
};

/** For each line: what breaks it, and what it then says. */
const BREAKS = {
  surveillance: [
    (f) => f.revise({ scheduledAt: '2026-07-20T22:00:00-04:00' }),
    'no trap or landing rate',
  ],
  approvals: [
    (f) => change(f.planner, '/blocks', f.block, { geometry: square(10, 10, 11) }),
    'lacks approval',
  ],
  exclusions: [
    async (_, district) =>
      district.anonymous.post('/public/no-spray-sign-ups', {
        ...{ kind: 'apiary', contactName: 'Ada', phone: '2395550142', ...at(15, 15) },
        botSolution: await quickSolution(district),
      }),
    '1 sign-up nearby waits',
  ],
  notices: [(f) => addEntry(f.planner), 'Not yet told: 1 of 1'],
  licence: [(f) => f.revise({ licenceExpiresOn: '2026-07-02' }), 'runs out on Jul 02, 2026'],
  calibration: [
    async (f) =>
      f.revise({
        equipmentId: (await f.admin.post('/equipment', { name: 'New', kind: 'ulv', code: 'N' })).id,
      }),
    'New has no calibration',
  ],
  stock: [(f) => f.reverse(f.receipt), '0.0 fl oz is fit to use'],
  rate: [(f) => f.revise({ rate: 1.3 }), "above the label's highest rate"],
  retreatment: [(f) => flownOn(f, [f.block], '2026-07-01T04:00:00-04:00'), 'asks for 3 days'],
  yearlyCap: [
    async (f) => {
      for (const month of ['01', '03'])
        await flownOn(f, [f.block], `2026-${month}-01T22:00:00-04:00`);
    },
    'reaches 0.03 lb an acre in 2026, over the cap of 0.025',
  ],
  wind: [(f) => f.relabel({ mostWindMph: 4 }), "5 mph (typed) is above the label's 4 mph"],
  temperature: [
    (f) => f.relabel({ leastFahrenheit: 80 }),
    "75 °F (typed) is below the label's 80 °F",
  ],
  timeOfDay: [(f) => f.revise({ scheduledAt: NOON }), 'is in daylight'],
  bees: [(f) => f.revise({ scheduledAt: NOON }), 'toxic to bees, which forage'],
};

describe('each line passes a sound plan, and fails when it should', () => {
  test.for(Object.keys(BREAKS))('%s', async (key, { flight, district }) => {
    const [spoil, reason] = BREAKS[key];
    expect(await flight.line(key)).toMatchObject({ verdict: 'pass' });
    await spoil(flight, district);
    const check = await flight.check();
    expect(check.outcome).toBe('stopped');
    expect(check.lines.find((line) => line.key === key)).toMatchObject({
      verdict: 'fail',
      reason: expect.stringContaining(reason),
      isFinal: key === 'rate' || key === 'licence',
    });
  });
});

test('two products with one ingredient exceed the cap only where their areas overlap', async ({
  flight,
}) => {
  const { admin, planner, plan } = flight;
  const other = await admin.post('/materials', {
    name: 'Otherkill G',
    kind: 'adulticide',
    unitId: UNITS.pound,
    ingredients: [{ name: 'TESTRIN', percent: 1, yearlyPoundsPerAcre: 0.025 }],
  });
  const dose = { materialId: other.id, rate: 2 };
  const beside = await approvedBlock(flight, { name: 'Beside', geometry: square(20, 10) });
  const across = await approvedBlock(flight, { name: 'Across', geometry: square(17.5, 10) });
  await flownOn(flight, [beside], '2026-05-01T22:00:00-04:00', dose);
  await flownOn(flight, [across], '2025-12-31T22:00:00-05:00', dose);
  expect(await flight.line('yearlyCap')).toMatchObject({
    verdict: 'pass',
    reason: expect.stringContaining('reaches 0.01 lb'),
  });

  await flownOn(flight, [across], '2026-06-01T22:00:00-04:00', dose);
  const { lines, subject } = await flight.check();
  const { verdict, reason, details } = lines.find(({ key }) => key === 'yearlyCap');
  expect([verdict, details.length]).toEqual(['fail', 2]);
  expect(Number(/reaches 0\.03 lb.* on ([\d.]+) ac/.exec(reason)[1])).toBeCloseTo(
    plan.acres / 4,
    1,
  );
  const longitudes = subject.overCap.coordinates.flat(2).map(([x]) => x);
  expect([Math.min(...longitudes), Math.max(...longitudes)]).toEqual([-81.3825, -81.38]);

  const west = await approvedBlock(flight, { name: 'West', geometry: square(10, 10, 7.5) });
  const narrower = await addPlan(planner, [west], {
    ...flight.fields,
    scheduledAt: '2026-07-09T22:00:00-04:00',
  });
  expect(await flight.line('yearlyCap', {}, narrower)).toMatchObject({ verdict: 'pass' });
});

test('the cap counts logged coverage where there is some, in place of the planned area', async ({
  flight,
}) => {
  await flight.relabel({
    ingredients: [{ ...FULL_LABEL.ingredients[0], yearlyPoundsPerAcre: 0.015 }],
  });
  const earlier = await flownOn(flight, [flight.block], '2026-06-01T05:00:00-04:00', {
    swathFeet: 300,
  });
  const acresOver = async () =>
    Number(/over the cap.* on ([\d.]+) ac/.exec((await flight.line('yearlyCap')).reason)[1]);
  expect(await acresOver()).toBeCloseTo(flight.plan.acres, 1);
  const pass = fixesAlong([
    [1100, 1500],
    [1900, 1500],
  ]);
  await addMissionFile(flight.planner, earlier, logOf([pass], '2026-06-01 05:00:00'));
  expect(await acresOver()).toBeCloseTo((800 * 91.44) / 4046.856, 1);
});

test('work at a site without a plan counts toward the cap and the interval', async ({ flight }) => {
  const { planner, material, yard } = flight;
  const site = await addSite(planner, { name: 'Yard pond', geometry: point(15, 15) });
  await planner.post('/activities', { actionTypeId: 2 });
  await planner.post('/treatments', {
    ...{ siteId: site.id, method: 'backpack', acres: 2, stockPlaceId: yard },
    ...{ justification: 'Biting', offLabelReason: 'Mistake' },
    products: [{ materialId: material.id, quantity: 4, unitId: UNITS.fluidOunce }],
  });
  expect((await flight.line('yearlyCap')).reason).toMatch(/reaches 0\.03 lb.* on 2\.0\d+ ac/);
  expect((await flight.line('retreatment')).details).toEqual([
    expect.stringContaining('Yard pond'),
  ]);
});

test('"none on the label" passes, and "not entered" is unknown', async ({ flight }) => {
  const keys = ['rate', 'retreatment', 'yearlyCap', 'wind', 'temperature', 'timeOfDay'];
  const verdictsWith = async (limit, timeOfDay) => {
    const limits = [
      'lowRate',
      'highRate',
      'leastWindMph',
      'mostWindMph',
      'leastFahrenheit',
      'mostFahrenheit',
      'retreatmentDays',
    ];
    await flight.relabel({
      ...Object.fromEntries(limits.map((name) => [name, limit])),
      ingredients: [{ ...FULL_LABEL.ingredients[0], yearlyPoundsPerAcre: limit }],
      timeOfDay,
    });
    const { lines } = await flight.check({ windMph: null, fahrenheit: null });
    return keys.map((key) => lines.find((line) => line.key === key).verdict);
  };
  expect(await verdictsWith('none', 'any')).toEqual(keys.map(() => 'pass'));
  expect(await verdictsWith(null, null)).toEqual(keys.map(() => 'unknown'));
});

test('a larvicide by hand has fewer lines, and dips or flooding justify it', async ({ flight }) => {
  const { admin, planner, block } = flight;
  const briquet = await admin.post('/materials', {
    name: 'Testolarv',
    kind: 'larvicide',
    unitId: UNITS.each,
  });
  await addEntry(planner, { doNotSpray: false });
  const plan = await addPlan(planner, [block], {
    method: 'hand',
    materialId: briquet.id,
    rate: 10,
  });
  const { lines } = await flight.check({}, plan);
  expect(lines.map(({ key }) => key).join(' ')).toBe(
    'surveillance approvals exclusions licence stock rate retreatment yearlyCap',
  );
  expect(lines[0]).toMatchObject({
    verdict: 'fail',
    reason: expect.stringContaining('larvae or flooding'),
  });
  await planner.post('/activities', { actionTypeId: 1 });
  await planner.post('/larval-inspections', {
    siteId: block.id,
    condition: 'flooded',
    dips: 10,
    positiveDips: 0,
  });
  expect(await flight.line('surveillance', {}, plan)).toMatchObject({
    verdict: 'pass',
    details: ['Jul 01, 2026: flooding at North Marsh'],
  });
});

test('weather that is not typed comes from the forecast, or is unknown', async ({
  flight,
  onTestFinished,
}) => {
  const untyped = { windMph: null, fahrenheit: null };
  const service = await openStandIn(({ pathname }) => ({
    properties: pathname.startsWith('/points/')
      ? { forecastHourly: `${service.url}/gridpoints/MFL/1,2/forecast/hourly` }
      : {
          periods: [21, 22].map((hour) => ({
            startTime: `2026-07-03T${hour}:00:00-04:00`,
            endTime: `2026-07-03T${hour + 1}:00:00-04:00`,
            temperature: null,
            windSpeed: hour === 22 ? '5 to 12 mph' : '3 mph',
          })),
        },
  }));
  onTestFinished(service.close);
  await configure(flight.admin, { FORECAST_URL: service.url }, '/global-settings');
  expect(await flight.line('wind', untyped)).toMatchObject({
    verdict: 'fail',
    reason: expect.stringContaining('12 mph (forecast)'),
  });
  expect(await flight.line('temperature', untyped)).toMatchObject({ verdict: 'unknown' });
  expect(service.asked.map(({ pathname }) => pathname.split('/')[1])).toEqual([
    'points',
    'gridpoints',
    'gridpoints',
  ]);
  expect(service.asked[0].pathname).toBe('/points/26.415,-81.385');
  await flight.revise({ scheduledAt: '2026-07-12T22:00:00-04:00' });
  expect((await flight.line('wind', untyped)).reason).toContain('does not reach that time');
});

test('only a supervisor overrides, with a reason, and never a rate or a licence', async ({
  flight,
}) => {
  const { planner, supervisor, plan } = flight;
  const override = (client, { id }, reason = 'Calm at the strip') =>
    client.post(`/spray-checks/${id}/override`, { reason });
  await expect(setStatus(planner, plan, 'scheduled')).rejects.toThrow(
    'Run the pre-spray check first',
  );
  for (const changes of [{ rate: 2 }, { rate: 1, licenceExpiresOn: '2026-06-01' }]) {
    await flight.revise(changes);
    await expect(override(supervisor, await flight.check())).rejects.toThrow(
      'cannot be overridden',
    );
  }
  const revised = await flight.revise({ licenceExpiresOn: '2027-01-01' });
  const [earlier, windy] = [
    await flight.check({ windMph: 11 }),
    await flight.check({ windMph: 12 }),
  ];
  await expect(setStatus(planner, revised, 'scheduled')).rejects.toThrow('did not pass: wind');
  await expect(override(planner, windy)).rejects.toThrow('403');
  await expect(override(supervisor, windy, ' ')).rejects.toThrow('reason');
  await expect(override(supervisor, earlier)).rejects.toThrow('checked again');
  const waiting = async () =>
    (await supervisor.get('/alerts')).filter(({ kind }) => kind === 'uncheckedPlan');
  expect(await waiting()).toMatchObject([
    { title: expect.stringContaining('stopped by its check') },
  ]);
  expect(await override(supervisor, windy)).toMatchObject({
    outcome: 'overridden',
    overrideReason: 'Calm at the strip',
    overriddenBy: 'supervisor',
    lines: windy.lines,
  });
  await setStatus(planner, revised, 'scheduled');
  await expect(flight.revise({ rate: 2 })).rejects.toThrow("above the label's highest rate");
  expect((await flight.standing()).earlier).toHaveLength(3);
});

test('changing area, product or date voids a check, and its files say DRAFT', async ({
  flight,
}) => {
  const { planner, plan, block } = flight;
  const exported = async () => {
    const file = await planner.post('/exports', {
      planIds: [plan.id],
      format: 'job',
      fileName: '7',
    });
    const [header] = String(await planner.get(`/exports/${file.id}/file`)).split('\r\n');
    return [file.fileName, header, file.plans[0].checkId];
  };
  const DRAFT = ['7 DRAFT.job', '.JOB 1 DRAFTTUESDAYFLIG', null];
  expect(await exported()).toEqual(DRAFT);
  const { id, outcome } = await flight.check();
  expect(outcome).toBe('passed');
  await setStatus(planner, await flight.revise({ notes: 'Gate is open' }), 'scheduled');
  await addEntry(planner, { geometry: point(90, 90) });
  expect(await exported()).toEqual(['7.job', '.JOB 1 TUESDAYFLIGHT', id]);

  const more = await approvedBlock(flight, { name: 'More', geometry: square(20, 10) });
  const changes = [
    [() => flight.revise({ blockIds: [block.id, more.id] }), 'the area has changed'],
    [() => flight.revise({ rate: 0.9 }), 'the product or its rate has changed'],
    [() => flight.revise({ scheduledAt: '2026-07-04T22:00:00-04:00' }), 'the date has changed'],
    [() => addEntry(planner, { doNotSpray: false }), 'the registry has changed nearby'],
  ] as const;
  for (const [edit, cause] of changes) {
    expect((await flight.check()).outcome).toBe('passed');
    await edit();
    expect((await flight.standing()).voidedBy).toEqual([cause]);
    expect(await exported()).toEqual(DRAFT);
  }
  expect(await planner.get('/alerts')).toContainEqual(
    expect.objectContaining({ kind: 'uncheckedPlan', id: plan.id }),
  );
});

test('an emergency shortens notice and suspends courtesy opt-outs, who are still told', async ({
  flight,
}) => {
  const { planner, supervisor, plan } = flight;
  await flight.revise({ scheduledAt: '2026-07-01T22:00:00-04:00' });
  await addEntry(planner, { geometry: point(12, 18) });
  const { acres: lessHives } = await planner.get(`/treatment-plans/${plan.id}`);
  await addEntry(planner, {
    name: 'Whitlock',
    kind: 'sensitiveResident',
    isCourtesy: true,
    notify: false,
  });
  await call(planner, (await sendNotice(planner, plan)).recipients[0]);
  expect((await flight.line('notices')).reason).toBe('Told too late: 1 of 1 neighbour.');

  const declaration = {
    ...{
      name: 'West Nile order',
      authority: 'County Health Officer',
      noticeHours: 6,
      suspendsOptOuts: true,
    },
    ...{ startsOn: '2026-07-01', expiresOn: '2026-07-02', zoneIds: [1] },
  };
  await expect(planner.post('/health-emergencies', declaration)).rejects.toThrow('403');
  await supervisor.post('/health-emergencies', { ...declaration, zoneIds: [3] });
  await supervisor.post('/health-emergencies', {
    ...declaration,
    startsOn: '2026-06-01',
    expiresOn: '2026-06-30',
  });
  expect((await planner.get(`/treatment-plans/${plan.id}`)).acres).toBeLessThan(lessHives);
  const emergency = await supervisor.post('/health-emergencies', declaration);
  expect((await planner.get(`/treatment-plans/${plan.id}`)).acres).toBe(lessHives);
  expect((await flight.line('notices')).reason).toBe('Not yet told: 1 of 2 neighbours.');
  const [told] = (await sendNotice(planner, plan)).recipients;
  expect(told).toMatchObject({
    name: 'Whitlock',
    isSuspended: true,
    text: expect.stringContaining('County Health Officer has suspended'),
  });
  await call(planner, told);
  expect(await flight.check()).toMatchObject({
    outcome: 'passed',
    subject: { emergency: 'West Nile order' },
  });

  await planner.post('/exports', { planIds: [plan.id], format: 'job' });
  await supervisor.post(`/health-emergencies/${emergency.id}/end`, { version: 1 });
  expect(await planner.get(`/treatment-plans/${plan.id}`)).toMatchObject({ isStale: true });
  expect((await flight.standing()).voidedBy).toEqual(['the area has changed']);
});

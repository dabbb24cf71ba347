import { expect } from 'vitest';
import { rateOverStrip } from '../../src/domain/stock/application';
import { checkRate } from '../../src/domain/stock/label';
import { test } from '../support/district';
import { addPlan, approvedBlock } from '../support/records';
import { addStores, UNITS } from '../support/stock';

const calculate = (client, body) => client.post('/calculations', body);

test('10 mph, 300 ft and 0.75 fl oz an acre give 6.061 acres and 4.545 fl oz a minute', async ({
  admin,
}) => {
  const { material } = await addStores(admin);
  const job = { materialId: material.id, rate: 0.75, speedMph: 10, swathFeet: 300 };
  const { acresPerMinute, flowPerMinute, ingredients } = await calculate(admin, job);
  expect([acresPerMinute.toFixed(3), flowPerMinute.toFixed(3)]).toEqual(['6.061', '4.545']);
  expect(ingredients[0].poundsPerAcre).toBeCloseTo((0.75 * 0.73) / 128, 12);
});

test('20 lb over 10 × 435 ft is 200.28 lb an acre', () => {
  expect(rateOverStrip(20, 10, 435).toFixed(2)).toBe('200.28');
});

test('product, loads and cost follow from the area, and expired stock does not cover it', async ({
  admin,
}) => {
  const { material, receive, truck } = await addStores(admin);
  const job = { materialId: material.id, rate: 1, acres: 3200, tankGallons: 10 };
  expect(await calculate(admin, job)).toMatchObject({
    product: 3200,
    productAlso: [{ quantity: 25, unit: 'gal' }],
    loads: { count: 3, acresPerLoad: 1280, productPerLoad: 1280, productInLast: 640 },
    costCents: 250_000,
    stock: { usable: 0, short: 3200 },
  });
  await receive(25, { expiresOn: '2026-07-10', costCents: 300_000 });
  expect(await calculate(admin, job)).toMatchObject({ costCents: 300_000, stock: { short: 0 } });
  for (const elsewhere of [{ day: '2026-07-11' }, { placeId: truck }])
    expect((await calculate(admin, { ...job, ...elsewhere })).stock.short).toBe(3200);
  expect(await calculate(admin, { ...job, acres: 60, mixGallonsPerAcre: 0.5 })).toMatchObject({
    mixGallons: 30,
    loads: { count: 3, productPerLoad: 20 },
  });
});

test('granules are worked by weight, and dry ounces never pass for fluid ones', async ({
  admin,
}) => {
  const { id: materialId } = await admin.post('/materials', {
    name: 'Granules',
    kind: 'larvicide',
    unitId: UNITS.pound,
    highRate: 10,
    ingredients: [{ name: 'Testosporin', percent: 2.5, yearlyPoundsPerAcre: 0.25 }],
  });
  const job = { materialId, rate: 176, unitId: UNITS.ounce, acres: 100, hopperPounds: 550 };
  expect(await calculate(admin, job)).toMatchObject({
    ingredients: [{ poundsPerAcre: 0.275 }],
    loads: { count: 2 },
    rateCheck: { verdict: 'above' },
    warnings: [expect.stringContaining('yearly cap on Testosporin')],
    costCents: null,
  });
  await expect(calculate(admin, { ...job, unitId: UNITS.fluidOunce })).rejects.toThrow(
    'only by a density',
  );
});

test.for([
  [0.4, 1.2, 0.1 * 12, 'within'],
  [0.4, 1.2, 1.21, 'above'],
  [0.4, 1.2, 0.39, 'below'],
  ['none', 'none', 99, 'within'],
  [0.4, null, 99, 'unknown'],
])('between %s and %s, a rate of %s is %s', ([lowRate, highRate, rate, verdict]) => {
  expect(checkRate({ lowRate, highRate, unit: 'lb' }, rate).verdict).toBe(verdict);
});

test("a plan's product must suit it, and its rate and calibration are checked", async ({
  admin,
  planner,
  supervisor,
}) => {
  const { material } = await addStores(admin);
  const { id: equipmentId } = await admin.post('/equipment', {
    name: 'ULV',
    kind: 'ulv',
    code: 'U',
  });
  const blocks = [await approvedBlock({ planner, supervisor })];
  const product = { materialId: material.id, rate: 1.5, equipmentId };
  await expect(addPlan(planner, blocks, product)).rejects.toThrow('not for larvicide work');
  await expect(addPlan(planner, blocks, { rate: 1 })).rejects.toThrow('select the product');
  const plan = await addPlan(planner, blocks, { ...product, kind: 'adulticide' });
  expect(plan).toMatchObject({
    material: 'Testocide',
    rateUnit: 'fl oz',
    warnings: [
      expect.stringContaining('above the label'),
      expect.stringContaining('no calibration'),
    ],
  });
  const flow = { flowPerMinute: 0.125, flowUnitId: UNITS.quart };
  await admin.post('/calibrations', {
    equipmentId,
    calibratedOn: '2026-01-01',
    validUntil: '2026-07-01',
    ...flow,
  });
  const { name, kind, method } = plan;
  const change = { version: 1, name, kind, method, blockIds: [blocks[0].id], rate: 1.2 };
  expect(await planner.put(`/treatment-plans/${plan.id}`, change)).toMatchObject({
    equipment: 'ULV',
    warnings: [],
  });
  expect((await calculate(planner, product)).calibratedFlowPerMinute).toBe(4);
  const warningsAt = async (speedMph) =>
    (await calculate(planner, { ...product, rate: 0.66, speedMph, swathFeet: 300 })).warnings;
  expect([await warningsAt(10), await warningsAt(20)]).toEqual([
    [],
    [expect.stringContaining('more than 10%')],
  ]);
  expect((await calculate(planner, { ...product, day: '2026-07-02' })).warnings).toHaveLength(1);
});

import { z } from 'zod';
import { someQuantity } from './core/amounts';
import { between, byId, dateText, id, maybe, named } from './core/fields';
import { defineRoute } from './core/route';

const figure = z.number().nullable();

export const calculationInput = z.object({
  materialId: maybe(id),
  rate: someQuantity.describe('An acre'),
  unitId: maybe(id).describe("Of the rate. Default: the material's own"),
  acres: maybe(between(0, 10_000_000)),
  speedMph: maybe(between(1, 300)),
  swathFeet: maybe(between(1, 5000)),
  equipmentId: maybe(id).describe('To compare the flow with its calibration'),
  tankGallons: maybe(someQuantity),
  hopperPounds: maybe(someQuantity),
  mixGallonsPerAcre: maybe(someQuantity).describe('The finished spray, if the product is diluted'),
  placeId: maybe(id).describe('Whose stock counts. Default: every place'),
  day: maybe(dateText).describe('By which lots expire and calibrations run out. Default: today'),
});
export type CalculationInput = z.output<typeof calculationInput>;

const calculation = z.object({
  unit: z.string().describe('Of every amount of product below'),
  product: figure,
  productAlso: z.array(z.object({ quantity: z.number(), unit: z.string() })),
  mixGallons: figure,
  acresPerMinute: figure,
  flowPerMinute: figure,
  mixGallonsPerMinute: figure,
  sprayingMinutes: figure,
  calibratedFlowPerMinute: figure,
  loads: z
    .object({
      count: z.int(),
      acresPerLoad: z.number(),
      productPerLoad: z.number(),
      productInLast: z.number(),
    })
    .nullable(),
  ingredients: z.array(z.object({ name: z.string(), poundsPerAcre: figure, pounds: figure })),
  costCents: figure,
  costCentsPerAcre: figure,
  stock: z.object({ usable: z.number(), short: figure }).nullable(),
  rateCheck: z
    .object({ verdict: z.enum(['within', 'below', 'above', 'unknown']), reason: z.string() })
    .nullable(),
  warnings: z.array(z.string()),
});
export type Calculation = z.output<typeof calculation>;

const limit = z.union([z.number(), z.literal('none')]).nullable();

export const calculatorApi = {
  calculate: defineRoute({
    method: 'POST',
    path: '/calculations',
    summary: 'Product, flow, loads, active ingredient, cost and stock for a job, saving nothing',
    access: { module: 'materials', right: 'list' },
    body: calculationInput,
    response: calculation,
    reads: [
      'materials',
      'inventoryItems',
      'unitConversions',
      'stockMovement',
      'stockLot',
      'calibration',
    ],
  }),
  rates: defineRoute({
    method: 'GET',
    path: '/materials/:id/rates',
    summary: "A material's own unit and the rates on its label, for a form that asks for a rate",
    access: 'staff',
    params: byId,
    response: named.extend({ unitId: id, unit: z.string(), lowRate: limit, highRate: limit }),
    reads: ['materials', 'units'],
  }),
};

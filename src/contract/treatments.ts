import { z } from 'zod';
import { COMPASS_POINTS } from '../domain/rules/inspections';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import { RATE_VERDICT_LABELS } from '../domain/rules/treatments';
import { dollarColumn, quantityColumn, someQuantity } from './core/amounts';
import {
  commaList,
  dateText,
  workedOutDate,
  id,
  idText,
  keyOf,
  maybe,
  maybeName,
  named,
  notes,
  pick,
  text,
} from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import {
  defineOperation,
  FIRST_COLUMNS,
  LAST_COLUMNS,
  operation,
  OPERATION_FILTERS,
  OPERATION_READS,
  WEATHER,
} from './operations';

const method = keyOf(METHOD_LABELS, 'Please select a method');
const treatmentKind = keyOf(TREATMENT_KIND_LABELS);
const limit = z.union([z.number(), z.literal('none')]).nullable();
const AREA = 'Please enter the area that was treated';

const productInput = z.object({
  materialId: pick('Please select a material'),
  quantity: someQuantity,
  unitId: pick('Please select a unit'),
  lotId: maybe(id).describe('If null, the lots that expire first'),
  lot: text(200).default('').describe("Typed only for a contractor's own product"),
});
export type ProductInput = z.output<typeof productInput>;

/** A label's figures as they stood on the day. */
export const frozenLabel = z.object({
  kind: treatmentKind,
  unitId: id,
  unit: z.string(),
  lowRate: limit,
  highRate: limit,
  residualDays: z.int().nullable(),
  leastWindMph: limit,
  mostWindMph: limit,
  leastFahrenheit: limit,
  mostFahrenheit: limit,
  retreatmentDays: limit,
  isRestrictedUse: z.boolean(),
  ingredients: z.array(
    z.object({
      name: z.string(),
      percent: z.number().nullable(),
      poundsPerGallon: z.number().nullable(),
    }),
  ),
});

const product = productInput.extend({
  quantity: z.number().nullable().describe('Null where imported history does not give it'),
  lot: z.string(),
  material: z.string(),
  maker: z.string(),
  epaNumber: z.string(),
  label: frozenLabel,
  unit: z.string(),
  rate: z.number().nullable().describe("An acre, in the label's unit"),
  rateVerdict: keyOf(RATE_VERDICT_LABELS),
  costCents: z.int().nullable(),
});
export type Product = z.output<typeof product>;

const APPLICATION = {
  planId: maybe(id).describe('With it, the site may be left out'),
  method,
  standardTreatmentId: maybe(id),
  applicatorId: maybe(id).describe("If null, and no contractor is named, the activity's person"),
  // Long enough for a user's two names, which are copied in.
  applicator: text(201).default('').describe("A contractor's name"),
  licenceNumber: text(50).default('').describe("A contractor's. That of staff is copied in"),
  usesOwnProduct: z.boolean().default(false).describe("A contractor's product draws no stock"),
  stockPlaceId: maybe(id).describe("If null, the activity's vehicle"),
  equipmentId: maybe(id),
  target: text(200).default(''),
  acres: z.number(AREA).positive(AREA).max(1e6, 'Please enter a smaller area'),
  ...WEATHER,
  windFrom: maybe(z.enum(COMPASS_POINTS)),
  justification: notes.describe('Needed for an adulticide'),
  offLabelReason: notes.describe("Needed when a rate lies outside the label's range"),
};

const WORKED_OUT = {
  acres: z.number().nullable().describe('Null where imported history does not give it'),
  target: z.string(),
  treatmentKind,
  plan: maybeName,
  stockPlace: maybeName,
  equipment: maybeName,
  licenceExpiresOn: dateText.nullable(),
  residualUntil: workedOutDate.nullable(),
  warnings: z.array(z.string()),
  costCents: z.int().nullable(),
  epaNumbers: z.string(),
};

export const treatmentsApi = defineOperation({
  kind: 'treatment',
  path: '/treatments',
  fields: {
    ...APPLICATION,
    products: z.array(productInput).min(1, 'Please add a product').max(10),
  },
  details: { ...APPLICATION, ...WORKED_OUT, products: z.array(product) },
  writes: ['stockMovement'],
});
export type TreatmentInput = z.output<typeof treatmentsApi.input>;
export type Treatment = z.output<typeof treatmentsApi.get.response>;

const row = operation.extend({ ...APPLICATION, ...WORKED_OUT });
type Row = z.output<typeof row>;

export const treatmentList = defineList({
  path: '/treatments',
  title: 'Treatments',
  module: 'treatments',
  reads: OPERATION_READS,
  row,
  filters: {
    ...OPERATION_FILTERS,
    planId: idText.optional(),
    treatmentKinds: commaList(treatmentKind).optional(),
    methods: commaList(method).optional(),
    materialIds: commaList(idText).optional(),
    hasWarnings: z.stringbool().optional(),
  },
  columns: {
    ...FIRST_COLUMNS,
    site: { label: 'Site or plan', value: (one) => one.site ?? one.plan },
    summary: { label: 'Applied', value: (one) => one.summary },
    treatmentKind: {
      label: 'Kind',
      value: (one) => TREATMENT_KIND_LABELS[one.treatmentKind],
      optional: true,
    },
    method: { label: 'Method', value: (one) => METHOD_LABELS[one.method] },
    acres: quantityColumn<Row>('Acres', (one) => one.acres),
    applicator: { label: 'Applicator', value: (one) => one.applicator },
    licenceNumber: { label: 'Licence', value: (one) => one.licenceNumber, optional: true },
    epaNumbers: { label: 'EPA number', value: (one) => one.epaNumbers, optional: true },
    target: { label: 'Target', value: (one) => one.target, optional: true },
    equipment: { label: 'Equipment', value: (one) => one.equipment, optional: true },
    windMph: { label: 'Wind (mph)', value: (one) => one.windMph, decimals: 0, optional: true },
    fahrenheit: { label: 'Air (°F)', value: (one) => one.fahrenheit, decimals: 0, optional: true },
    justification: { label: 'Justification', value: (one) => one.justification, optional: true },
    costCents: dollarColumn<Row>('Cost', (one) => one.costCents),
    residualUntil: {
      label: 'Residual until',
      value: (one) => one.residualUntil,
      time: 'day',
      optional: true,
    },
    warnings: { label: 'Warnings', value: (one) => one.warnings.join(' '), optional: true },
    ...LAST_COLUMNS,
    user: { ...LAST_COLUMNS.user, optional: true },
  },
  sort: 'startedAt',
  order: 'desc',
});

const choices = z.object({
  materials: z.array(
    named.extend({
      ...frozenLabel.pick({ kind: true, unitId: true, unit: true, lowRate: true, highRate: true })
        .shape,
      active: z.boolean(),
      units: z.array(named.extend({ factor: z.number().describe("To the material's own unit") })),
    }),
  ),
  standards: z.array(
    named.extend({
      materialId: id,
      method,
      quantity: z.number(),
      unitId: id,
      per: z.enum(['site', 'acre']),
      siteTypeId: id.nullable(),
      equipmentId: id.nullable(),
      instructions: z.string(),
    }),
  ),
  places: z.array(
    named.extend({ active: z.boolean(), isMine: z.boolean(), vehicleId: id.nullable() }),
  ),
  held: z.array(
    z.object({
      placeId: id,
      materialId: id,
      lotId: id,
      lot: z.string(),
      quantity: z.number(),
      unit: z.string(),
    }),
  ),
});
export type TreatmentChoices = z.output<typeof choices>;

export const treatmentChoicesApi = {
  get: defineRoute({
    method: 'GET',
    path: '/treatments/choices',
    summary: 'Materials with their rates and units, standard treatments, and what each place holds',
    access: treatmentsApi.get.access,
    response: choices,
    reads: ['materials', 'standardTreatments', 'unitConversions', 'stockMovement', 'user'],
  }),
};

import { z } from 'zod';
import { cents, dollarColumn } from './core/amounts';
import { commaList, dateText, id, idText, keyOf, notes, text, whole } from './core/fields';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

export const LARVAE_LABELS = { found: 'Found', none: 'None', unchecked: 'Not checked' } as const;

const [path, module] = ['/tire-collections', 'tires'] as const;
const tires = whole(0, 1_000_000).default(0);
const [maybeId, maybeName] = [id.nullable().default(null), z.string().nullable()];

export const tireInput = z.object({
  collectedOn: dateText,
  siteId: maybeId.describe('Give a site, a generator, or both'),
  generator: text(100).default('').describe('The person or business that the tires came from'),
  address: text(200).default(''),
  passengerTires: tires,
  truckTires: tires,
  oversizeTires: tires,
  tiresOnRims: tires,
  larvae: keyOf(LARVAE_LABELS).default('unchecked'),
  tireHaulerId: maybeId.describe('Null when the district hauls them itself'),
  destination: text(200).default(''),
  manifestNumber: text(50).default(''),
  feeCents: cents.nullable().default(null),
  customerId: maybeId.describe('Who is invoiced for the fee. Null if it is paid on the spot'),
  notes,
});
export type TireInput = z.output<typeof tireInput>;

const collection = tireInput.extend({
  id,
  version: id,
  name: z.string(),
  site: maybeName,
  tires: z.int(),
  tireHauler: maybeName,
  permitNumber: z.string().describe("The hauler's, as it stood"),
  customer: maybeName,
  invoiceId: id.nullable(),
  invoice: maybeName,
  createdBy: z.string(),
});
export type TireCollection = z.output<typeof collection>;

const reads = ['tireCollection', 'tireHaulers', 'customers', 'invoice', 'site'] as const;
const filters = {
  larvae: commaList(keyOf(LARVAE_LABELS)).optional(),
  tireHaulerIds: commaList(idText).optional(),
  customerIds: commaList(idText).optional(),
  collectedFrom: dateText.optional(),
  collectedTo: dateText.optional(),
};
export type TireFilters = z.output<z.ZodObject<typeof filters>>;

const figure = (label: string, key: Extract<keyof TireCollection, `${string}ires${string}`>) => ({
  label,
  value: (row: TireCollection) => row[key],
  decimals: 0,
});

export const tireList = defineList({
  path,
  title: 'Waste tires',
  module,
  reads,
  row: collection,
  filters,
  columns: {
    name: { label: 'From', value: (row) => row.name },
    collectedOn: { label: 'Collected', value: (row) => row.collectedOn, time: 'day' },
    tires: figure('Tires', 'tires'),
    passengerTires: { ...figure('Passenger', 'passengerTires'), optional: true },
    truckTires: { ...figure('Truck', 'truckTires'), optional: true },
    oversizeTires: { ...figure('Oversize', 'oversizeTires'), optional: true },
    tiresOnRims: { ...figure('On rims', 'tiresOnRims'), optional: true },
    larvae: { label: 'Larvae', value: (row) => LARVAE_LABELS[row.larvae] },
    tireHauler: { label: 'Hauler', value: (row) => row.tireHauler },
    permitNumber: { label: 'Permit', value: (row) => row.permitNumber, optional: true },
    destination: { label: 'Destination', value: (row) => row.destination, optional: true },
    manifestNumber: { label: 'Manifest', value: (row) => row.manifestNumber, optional: true },
    feeCents: dollarColumn<TireCollection>('Fee', (row) => row.feeCents),
    customer: { label: 'Customer', value: (row) => row.customer, optional: true },
    invoice: { label: 'Invoice', value: (row) => row.invoice },
  },
  sort: 'collectedOn',
  order: 'desc',
});

const { files: _files, ...kept } = defineKeptRecord({
  path,
  noun: 'tire collection',
  module,
  entity: 'tireCollection',
  reads,
  writes: ['tireCollection'],
  row: collection,
  input: tireInput,
});

const total = z.int();

export const tiresApi = {
  ...kept,
  totals: defineRoute({
    method: 'GET',
    path: '/tire-totals',
    summary: 'The totals of the collections that the same search and filters list',
    access: { module, right: 'list' },
    query: z.object({ ...filters, search: text(200).optional() }),
    response: z.object({
      collections: total,
      withLarvae: total,
      passengerTires: total,
      truckTires: total,
      oversizeTires: total,
      tiresOnRims: total,
      feeCents: total,
    }),
    reads,
  }),
};

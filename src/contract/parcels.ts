import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { byId, commaList, done, id, instant, named, text } from './core/fields';
import { area, featureCollection, geometry } from './core/geojson';
import { layerQuery } from './core/layer';
import { type Column, defineList } from './core/list';
import { defineRoute } from './core/route';

const module = 'parcels';
const access = { module, right: 'list' } as const;
const reads = ['parcel', 'district'] as const;
const withheld = z.string().nullable().describe('Null while parcels are anonymous');

/** What is known of a property. An inspection plan keeps its own copy. */
export const property = z.object({
  id,
  name: z.string(),
  apn: z.string(),
  address: z.string(),
  city: z.string(),
  state: z.string(),
  zip: z.string(),
  owner: withheld,
  secondOwner: withheld,
  mailingAddress: withheld,
  hasPool: z.boolean().nullable().describe('Null if it is not known, or pools are not shown'),
});
export type Property = z.output<typeof property>;

export const PROPERTY_COLUMNS = {
  apn: { label: 'APN', value: (row) => row.apn },
  address: { label: 'Address', value: (row) => row.address },
  city: { label: 'City', value: (row) => row.city },
  zip: { label: 'ZIP code', value: (row) => row.zip, optional: true },
  owner: { label: 'Owner', value: (row) => row.owner },
  hasPool: { label: 'Pool', value: (row) => (row.hasPool === null ? null : yesOrNo(row.hasPool)) },
} satisfies Record<string, Column<Property>>;

export const boxFilter = commaList(z.coerce.number())
  .pipe(z.tuple([z.number(), z.number(), z.number(), z.number()]))
  .optional()
  .describe('West, south, east, north');

const parcelRow = property.extend({ acres: z.number() });

export const parcelList = defineList({
  path: '/parcels',
  title: 'Parcels',
  module,
  reads,
  row: parcelRow,
  filters: {
    apn: text(60).optional().describe('The whole of it. Dashes, dots and spaces are ignored'),
    hasPool: z.stringbool().optional(),
    box: boxFilter,
  },
  columns: {
    ...PROPERTY_COLUMNS,
    secondOwner: { label: 'Second owner', value: (row) => row.secondOwner, optional: true },
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 2 },
  },
  sort: 'apn',
  order: 'asc',
});

const parcel = parcelRow.extend({
  geometry: area,
  sites: z.array(named.extend({ siteType: z.string() })),
  requests: z.array(named.extend({ receivedAt: instant })),
  inspectionPlans: z.array(named),
});
export type Parcel = z.output<typeof parcel>;

export const MOST_PARCELS_DRAWN = 8000;

export const parcelsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/parcels/:id',
    summary: 'One parcel, with what lies within it that the caller may see',
    access,
    params: byId,
    response: parcel,
    reads: [...reads, 'site', 'serviceRequest', 'inspectionPlan'],
  }),
  at: defineRoute({
    method: 'GET',
    path: '/parcels/at',
    summary: 'The parcels that hold a position, the smallest first',
    access,
    query: z.object({
      longitude: z.coerce.number().min(-180).max(180),
      latitude: z.coerce.number().min(-90).max(90),
    }),
    response: z.array(parcelRow),
    reads,
  }),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/parcels',
    summary: 'Up to 8,000 parcels in a box, or by id. With neither there are none',
    access,
    query: layerQuery(parcelList),
    response: featureCollection(geometry, property.pick({ name: true, hasPool: true })),
    reads,
  }),
};

const roll = z.object({
  id,
  name: z.string(),
  parcelCount: z.int(),
  createdAt: instant,
  createdBy: z.string(),
});

export const parcelRollsApi = {
  all: defineRoute({
    method: 'GET',
    path: '/parcel-rolls',
    summary: 'The files that the present parcels came from',
    access,
    response: z.array(roll),
    reads,
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/parcel-rolls/:id',
    summary: "Remove a roll's parcels. Inspection plans keep their own copies",
    access: { module, right: 'delete' },
    params: byId,
    response: done,
    writes: ['parcel'],
  }),
};

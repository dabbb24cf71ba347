import { z } from 'zod';
import { SAMPLE_STATUS_LABELS } from '../domain/rules/samples';
import { TRAP_STATUS_LABELS } from '../domain/rules/traps';
import { yesOrNo } from '../domain/text';
import { changesTo } from './core/changes';
import {
  atVersion,
  byId,
  commaList,
  dateText,
  workedOutDate,
  done,
  givenInstant,
  id,
  ids,
  idText,
  instant,
  keyOf,
  maybe,
  named,
  notes,
  pick,
  version,
  whole,
} from './core/fields';
import { point } from './core/geojson';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { PERIOD_FILTERS } from './core/period';
import { defineRoute } from './core/route';
import { defineOperation } from './operations';

const module = 'traps';
const path = '/trap-collections';
const status = keyOf(TRAP_STATUS_LABELS);
const [text, figure] = [z.string().nullable(), z.number().nullable()];
export const TRAP_READS = ['trapCollection', 'sample', 'species', 'trapTypes', 'district'] as const;

const setting = {
  trapTypeId: pick('Please select a trap type'),
  lureTypeId: maybe(id),
  traps: whole(1, 100).default(1),
};
const finding = {
  trapConditionId: maybe(id),
  nights: maybe(whole(0, 365)).describe('If null, the nights since it was placed'),
  isEmpty: z.boolean().default(false).describe('It held no mosquitoes, so it needs no counting'),
};

const collectionRow = z.object({
  id,
  version: id,
  name: z.string(),
  status,
  siteId: id,
  site: z.string(),
  siteType: z.string(),
  siteSubType: text,
  zone: text,
  position: point,
  trapTypeId: id,
  trapType: z.string(),
  lureTypeId: id.nullable(),
  lureType: text,
  traps: z.int(),
  placedAt: instant.nullable(),
  placedOn: workedOutDate.nullable(),
  placedBy: text,
  dueOn: workedOutDate.nullable().describe("Its type's usual nights after it was placed"),
  collectedAt: instant.nullable(),
  collectedOn: dateText.nullable(),
  collectedBy: text,
  nights: figure,
  trapConditionId: id.nullable(),
  trapCondition: text,
  isMalfunction: z.boolean(),
  identifiedBy: text,
  trapNights: z.int().describe('0 unless the catch is a fair one and has been counted'),
  females: figure,
  males: figure,
  perTrapNight: figure,
  isAboveThreshold: z.boolean(),
  sendsToVectorSurv: z.boolean(),
  notes: z.string(),
});
export type CollectionRow = z.output<typeof collectionRow>;

const tally = maybe(whole(0, 10_000_000));
const speciesCount = z.object({
  speciesId: pick('Please select a species'),
  males: tally,
  mixed: tally,
  unfed: tally,
  bloodFed: tally,
  gravid: tally,
});
export const countsInput = z.object({ version, counts: z.array(speciesCount).max(300) });

const collection = collectionRow.extend({
  placementId: id.nullable().describe('Its operations, unless it was entered afterwards'),
  pickupId: id.nullable(),
  serviceRequestId: id.nullable().describe('The request that it was placed for'),
  counts: z.array(
    speciesCount.extend({
      species: z.string(),
      isVector: z.boolean(),
      females: z.int(),
      pooled: z.int(),
    }),
  ),
  pools: z.array(
    named.extend({ species: text, size: z.int(), status: keyOf(SAMPLE_STATUS_LABELS) }),
  ),
  mostPerPool: z.int(),
  usualSpeciesIds: z.array(id).describe('Until it is counted: what the latest traps have caught'),
});
export type Collection = z.output<typeof collection>;

export const collectionInput = z.object({
  siteId: pick('Please select a site'),
  ...setting,
  collectedOn: dateText,
  nights: whole(0, 365).default(1),
  trapConditionId: maybe(id),
  sendsToVectorSurv: z.boolean().default(true),
  notes,
});
export type CollectionInput = z.output<typeof collectionInput>;

export const collectionList = defineList({
  path,
  title: 'Adult traps',
  module,
  reads: TRAP_READS,
  row: collectionRow,
  filters: {
    ...PERIOD_FILTERS,
    statuses: commaList(status).optional(),
    siteIds: commaList(idText).optional(),
    zoneIds: commaList(idText).optional(),
    trapTypeIds: commaList(idText).optional(),
    speciesIds: commaList(idText).optional(),
    malfunction: z.stringbool().optional(),
    aboveThreshold: z.stringbool().optional(),
  },
  columns: {
    id: { label: 'Trap ID', value: (row) => row.id },
    site: { label: 'Site', value: (row) => row.site },
    trapType: { label: 'Trap type', value: (row) => row.trapType },
    status: { label: 'Status', value: (row) => TRAP_STATUS_LABELS[row.status] },
    placedOn: { label: 'Placed', value: (row) => row.placedOn, time: 'day' },
    collectedOn: { label: 'Collected', value: (row) => row.collectedOn, time: 'day' },
    trapCondition: { label: 'Condition', value: (row) => row.trapCondition, optional: true },
    trapNights: {
      label: 'Trap-nights',
      value: (row) => row.trapNights || null,
      decimals: 0,
      optional: true,
    },
    females: { label: 'Females', value: (row) => row.females, decimals: 0 },
    males: { label: 'Males', value: (row) => row.males, decimals: 0, optional: true },
    perTrapNight: { label: 'A trap-night', value: (row) => row.perTrapNight, decimals: 1 },
    isAboveThreshold: {
      label: 'Above threshold',
      value: (row) => yesOrNo(row.isAboveThreshold),
      optional: true,
    },
    zone: { label: 'Zone', value: (row) => row.zone, optional: true },
    lureType: { label: 'Lure', value: (row) => row.lureType, optional: true },
    placedBy: { label: 'Placed by', value: (row) => row.placedBy, optional: true },
    identifiedBy: { label: 'Identified by', value: (row) => row.identifiedBy, optional: true },
  },
  sort: 'id',
  order: 'desc',
});
export type CollectionFilters = z.output<z.ZodObject<typeof collectionList.filters>>;

const writes = ['trapCollection', 'sample'] as const;

export const placementsApi = defineOperation({
  kind: 'trapPlacement',
  path: '/trap-placements',
  fields: setting,
  details: { ...setting, collectionId: id, trapType: z.string(), lureType: text },
  writes,
});

export const pickupsApi = defineOperation({
  kind: 'trapPickup',
  path: '/trap-pickups',
  fields: { ...finding, collectionId: pick('Please select a trap') },
  details: { ...finding, collectionId: id, trapType: z.string(), trapCondition: text },
  writes,
});

const round = { activityId: maybe(id), startedAt: maybe(givenInstant), comments: notes };
const MOST_A_ROUND = 200;

export const batchPlacement = z.object({
  siteIds: ids
    .min(1, 'Please associate at least one site to batch trap place process')
    .max(MOST_A_ROUND),
  ...setting,
  ...round,
});

export const batchPickup = z.object({
  items: z
    .array(z.object({ collectionId: id, ...finding }))
    .min(1, 'Please associate at least one site to batch trap collect process')
    .max(MOST_A_ROUND),
  placesAgain: z.boolean().default(false).describe('Leave a trap of the same kind at each site'),
  ...round,
});

const one = { path: `${path}/:id`, params: byId };
const inRound = {
  method: 'POST',
  access: { module, right: 'add' },
  response: z.object({ collectionIds: z.array(id) }),
  creates: true,
  writes: placementsApi.create.writes,
} as const;

export const trapsApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'One outing of a trap, with its counts and pools',
    access: { module, right: 'list' },
    response: collection,
    reads: TRAP_READS,
  }),
  history: defineHistory(path, module, 'trapCollection'),
  place: defineRoute({
    ...inRound,
    path: '/trap-placements/batches',
    summary: 'Place a trap at each of some sites: all of them, or none',
    body: batchPlacement,
  }),
  collect: defineRoute({
    ...inRound,
    path: '/trap-pickups/batches',
    summary: 'Collect some traps, and perhaps place them again: all of them, or none',
    body: batchPickup,
  }),
  create: defineRoute({
    method: 'POST',
    path,
    summary: "Enter a collection that was made outside any activity, such as a partner's",
    access: { module, right: 'status' },
    body: collectionInput,
    response: collection,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Change a collection. What its operations recorded is corrected through them',
    access: { module, right: 'status' },
    body: changesTo(collectionInput.omit({ siteId: true }))
      .partial()
      .extend({ version }),
    response: collection,
    writes,
  }),
  setCounts: defineRoute({
    method: 'PUT',
    path: `${path}/:id/counts`,
    params: byId,
    summary: 'Set what a trap caught, by species. No lines means that it was empty',
    access: { module, right: 'status' },
    body: countsInput,
    response: collection,
    writes,
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Delete a collection that has neither operations nor pools',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
    writes,
  }),
};

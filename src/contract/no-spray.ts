import { z } from 'zod';
import { describeAsks, ENTRY_KIND_LABELS, ENTRY_STATUS_LABELS } from '../domain/rules/no-spray';
import { LANGUAGE_LABELS } from '../domain/rules/service-requests';
import { changesTo } from './core/changes';
import {
  byId,
  commaList,
  dateText,
  done,
  id,
  instant,
  keyOf,
  name,
  named,
  notes,
  requiredText,
  shaped,
  text,
  version,
} from './core/fields';
import {
  box,
  featureCollection,
  geometry,
  givenArea,
  givenPoint,
  latitude,
  longitude,
} from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { intakeKey } from './service-requests';
import { bufferFeet } from './settings/district';
import { noticeHours } from './settings/spray-safety';

const path = '/no-spray-entries';
const module = 'noSpray';
const reads = ['noSprayEntry'] as const;
const writes = ['noSprayEntry', 'plan'] as const;
const kind = keyOf(ENTRY_KIND_LABELS, 'Please choose what kind of place it is');
const status = keyOf(ENTRY_STATUS_LABELS);
const language = keyOf(LANGUAGE_LABELS);

const entryRow = z.object({
  id,
  version: id,
  name: z.string(),
  kind,
  status,
  doNotSpray: z.boolean(),
  notify: z.boolean(),
  doNotEnter: z.boolean(),
  isCourtesy: z.boolean(),
  adulticideOnly: z.boolean(),
  bufferFeet: z.number(),
  noticeFeet: z.number().nullable(),
  noticeHours: z.int().nullable(),
  address: z.string(),
  apn: z.string(),
  contactName: z.string(),
  email: z.string(),
  phone: z.string(),
  language,
  effectiveOn: dateText,
  expiresOn: dateText.nullable(),
  warning: z.string(),
  notes: z.string(),
  statusReason: z.string(),
  box,
  createdAt: instant,
  createdBy: z.string().nullable().describe('Null for a public sign-up'),
});

const entry = entryRow.extend({
  geometry,
  stalePlans: z.array(named).describe('Plans whose exported file does not yet keep clear of it'),
});
export type NoSprayEntry = z.output<typeof entry>;

export const entryInput = z.object({
  name,
  kind,
  geometry: z.union([givenPoint, givenArea], 'Please place it on the map'),
  wholeParcel: z.boolean().default(false).describe('Takes the outline of the parcel at the point'),
  doNotSpray: z.boolean().default(true),
  notify: z.boolean().default(true),
  doNotEnter: z.boolean().default(false),
  isCourtesy: z.boolean().default(false).describe('A public-health emergency can suspend it'),
  adulticideOnly: z.boolean().default(false).describe('It has no say in larvicide work'),
  bufferFeet: bufferFeet.nullable().default(null).describe("If null, the district's usual one"),
  noticeFeet: bufferFeet.nullable().default(null).describe("Counts if above the district's"),
  noticeHours: noticeHours.nullable().default(null).describe("Counts if above the district's"),
  address: text(200).default(''),
  apn: text(50).default(''),
  contactName: text(100).default(''),
  email: shaped('email').default(''),
  phone: shaped('phone', 30).default(''),
  language: language.default('en'),
  effectiveOn: dateText.nullable().default(null).describe('If null, today'),
  expiresOn: dateText.nullable().default(null).describe('Its last day in force'),
  warning: text(500).default('').describe('Shown to a technician at a site nearby'),
  notes,
});
export type EntryInput = z.output<typeof entryInput>;

const statusInput = z.object({ version, status, reason: text(1000).default('') });
export type EntryStatusInput = z.output<typeof statusInput>;

const signUp = entryInput
  .pick({ kind: true, doNotSpray: true, notify: true, email: true, phone: true, language: true })
  .extend({
    contactName: requiredText(100, 'Please enter your name'),
    address: text(200).default(''),
    latitude: latitude.nullable().default(null),
    longitude: longitude.nullable().default(null),
    notes: text(1000).default(''),
    botSolution: text(2000),
    intakeKey,
  });
export type SignUp = z.output<typeof signUp>;

export const entryList = defineList({
  path,
  title: 'No-spray registry',
  module,
  reads,
  row: entryRow,
  filters: {
    statuses: commaList(status).optional(),
    kinds: commaList(kind).optional(),
    doNotSpray: z.stringbool().optional(),
    expiresFrom: dateText.optional(),
    expiresTo: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (row) => row.id, optional: true },
    name: { label: 'Name', value: (row) => row.name },
    status: { label: 'Status', value: (row) => ENTRY_STATUS_LABELS[row.status] },
    kind: { label: 'Kind', value: (row) => ENTRY_KIND_LABELS[row.kind] },
    doNotSpray: { label: 'Asks', value: describeAsks },
    bufferFeet: {
      label: 'Buffer (ft)',
      value: (row) => (row.doNotSpray ? row.bufferFeet : null),
      decimals: 0,
    },
    address: { label: 'Address', value: (row) => row.address, optional: true },
    contactName: { label: 'Contact', value: (row) => row.contactName, optional: true },
    phone: { label: 'Phone', value: (row) => row.phone },
    email: { label: 'E-mail', value: (row) => row.email, optional: true },
    effectiveOn: { label: 'From', value: (row) => row.effectiveOn, time: 'day', optional: true },
    expiresOn: { label: 'Until', value: (row) => row.expiresOn, time: 'day' },
  },
  sort: 'id',
  order: 'desc',
});

export const noSprayApi = {
  get: defineRoute({
    method: 'GET',
    path: `${path}/:id`,
    summary: 'An entry of the no-spray and notification registry',
    access: { module, right: 'list' },
    params: byId,
    response: entry,
    reads: [...writes, 'export'],
  }),
  history: defineHistory(path, module, 'noSprayEntry'),
  layer: defineRoute({
    method: 'GET',
    path: `/layers${path}`,
    summary: 'Confirmed entries and sign-ups that wait, for the map',
    access: { module, right: 'list' },
    query: layerQuery(entryList),
    response: featureCollection(
      geometry,
      entryRow.pick({
        name: true,
        kind: true,
        status: true,
        doNotSpray: true,
        bufferFeet: true,
        expiresOn: true,
      }),
    ),
    reads,
  }),
  create: defineRoute({
    method: 'POST',
    path,
    summary: 'Add a confirmed entry. Exported plans that it touches become stale',
    access: { module, right: 'add' },
    body: entryInput,
    response: entry,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    path: `${path}/:id`,
    summary: 'Change an entry',
    access: { module, right: 'edit' },
    params: byId,
    body: changesTo(entryInput.partial({ geometry: true })),
    response: entry,
    writes,
  }),
  setStatus: defineRoute({
    method: 'PUT',
    path: `${path}/:id/status`,
    summary: 'Confirm or decline a sign-up, or withdraw an entry. None is ever deleted',
    access: { module, right: 'status' },
    params: byId,
    body: statusInput,
    response: entry,
    writes,
  }),
  signUp: defineRoute({
    method: 'POST',
    path: '/public/no-spray-sign-ups',
    summary: 'Ask to join the registry. It waits for staff to confirm it',
    access: 'public',
    body: signUp,
    response: done,
    creates: true,
  }),
};

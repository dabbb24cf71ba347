import { z } from 'zod';
import { collapseSpaces } from '../domain/inputs';
import {
  LANGUAGE_LABELS,
  SOURCE_LABELS,
  STAFF_SOURCE_LABELS,
  STAGE_LABELS,
} from '../domain/rules/service-requests';
import { PRIORITY_LABELS } from '../domain/site-kinds';
import { changesTo } from './core/changes';
import { defineDocuments } from './core/documents';
import {
  atVersion,
  byId,
  dateText,
  done,
  givenInstant,
  id,
  ids,
  idText,
  instant,
  keyOf,
  maybeName,
  named,
  notes,
  shaped,
  text,
  version,
} from './core/fields';
import { latitude, longitude } from './core/geojson';
import { defineHistory } from './core/history';
import { zoned } from './core/layer';
import { defineRoute } from './core/route';
import { answered, givenAnswers } from './forms';

export const stage = keyOf(STAGE_LABELS);
const line = (most: number) => text(most).overwrite(collapseSpaces).default('');

/** What a resident tells, whether on the public page or to a dispatcher. */
export const reported = z.object({
  typeIds: ids.min(1, 'Please select at least one type').max(20).describe('The primary one first'),
  answers: givenAnswers,
  description: text(2000).default(''),
  address: line(200),
  latitude: latitude.nullable().default(null),
  longitude: longitude.nullable().default(null),
  mayEnter: z.boolean().default(false),
  hasDog: z.boolean().default(false),
  accessNotes: text(300).default(''),
  isAnonymous: z.boolean().default(false).describe("The caller's name and address are not kept"),
  callerName: line(100),
  callerPhone: shaped('phone', 40).default(''),
  callerEmail: shaped('email').toLowerCase().default(''),
  language: keyOf(LANGUAGE_LABELS).default('en'),
});
export type Reported = z.output<typeof reported>;

export const intakeKey = text(100)
  .min(20)
  .optional()
  .describe('Random. However late the same one is sent again, it makes no second request');

const requestFields = reported.extend({
  callerAddress: line(200),
  priority: keyOf(PRIORITY_LABELS).default('normal'),
  apn: line(40),
  siteId: id.nullable().default(null),
  assigneeId: id.nullable().default(null),
  appointmentAt: givenInstant.nullable().default(null),
  reinspectOn: dateText.nullable().default(null),
  officeNotes: notes,
});
export type RequestFields = z.output<typeof requestFields>;

export const requestInput = requestFields.extend({
  source: keyOf(STAFF_SOURCE_LABELS).default('phone'),
  receivedAt: givenInstant.nullable().default(null).describe('Default: now'),
  assignByZone: z.boolean().default(false).describe("Without an assignee, take the zone's"),
  intakeKey,
});
export type RequestInput = z.output<typeof requestInput>;

export const requestChanges = changesTo(requestFields).extend({
  typeIds: reported.shape.typeIds.optional(),
  dueOn: dateText.optional().describe('Left out, it follows the types'),
});
export type RequestChanges = z.output<typeof requestChanges>;

export const requestRow = named.extend({
  version,
  stage,
  statusId: id.nullable(),
  status: maybeName,
  statusColour: maybeName,
  source: keyOf(SOURCE_LABELS),
  priority: keyOf(PRIORITY_LABELS),
  isUrgent: z.boolean().describe('One of its types alerts a supervisor'),
  type: z.string().describe('The primary one'),
  description: z.string(),
  receivedAt: instant,
  dueOn: z.iso.date(),
  appointmentAt: instant.nullable(),
  reinspectOn: z.iso.date().nullable(),
  firstResponseAt: instant.nullable(),
  closedAt: instant.nullable(),
  outcome: maybeName,
  assigneeId: id.nullable(),
  assignee: maybeName,
  zone: maybeName,
  siteId: id.nullable(),
  apn: z.string(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  isAnonymous: z.boolean(),
  callerName: z.string(),
  callerPhone: z.string(),
  callerEmail: z.string(),
  mayEnter: z.boolean(),
});
export type RequestRow = z.output<typeof requestRow>;

export const serviceRequest = requestRow.extend({
  ...answered,
  ...zoned,
  types: z.array(named).describe('The primary one first'),
  address: z.string(),
  subZone: maybeName,
  site: maybeName,
  hasDog: z.boolean(),
  accessNotes: z.string(),
  callerAddress: z.string(),
  language: keyOf(LANGUAGE_LABELS),
  officeNotes: z.string(),
  reviewer: maybeName,
  createdBy: maybeName,
  ignoredBecause: z.string(),
  mergedIntoId: id.nullable(),
  merged: z.array(requestRow),
  photoIds: z.array(id).describe('With those of the requests that were merged into it'),
  replies: z.array(
    z.object({
      id,
      text: z.string(),
      mailedTo: z.string(),
      createdAt: instant,
      createdBy: z.string(),
    }),
  ),
  operationCount: z.int(),
  hasHomeInspection: z.boolean(),
});
export type ServiceRequest = z.output<typeof serviceRequest>;

export const REQUESTS = '/service-requests';
export const may = <const R>(right: R) => ({ module: 'serviceRequests', right }) as const;
export const REQUEST_READS = [
  'serviceRequest',
  'requestStatuses',
  'requestTypes',
  'requestOutcomes',
] as const;
const writes = ['serviceRequest'] as const;
const one = { path: `${REQUESTS}/:id`, params: byId };

export const serviceRequestsApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'A service request, with its replies',
    access: may('list'),
    response: serviceRequest,
    reads: REQUEST_READS,
  }),
  history: defineHistory(REQUESTS, 'serviceRequests', 'serviceRequest'),
  create: defineRoute({
    method: 'POST',
    path: REQUESTS,
    summary: 'Take a request by phone, by mail or in person',
    access: may('add'),
    body: requestInput,
    response: serviceRequest,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Change a request that is not finished: its facts, site, assignee or dates',
    access: may('edit'),
    body: requestChanges,
    response: serviceRequest,
    writes,
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Delete a request on which nothing was done',
    access: may('delete'),
    query: atVersion,
    response: done,
    writes,
  }),
  photo: defineRoute({
    method: 'GET',
    path: `${one.path}/photos/:photoId`,
    summary: 'A photo that the resident sent',
    access: may('list'),
    params: byId.extend({ photoId: idText }),
    response: 'file',
  }),
};

export const requestDocuments = defineDocuments(REQUESTS, 'serviceRequests', 'serviceRequest');

import { z } from 'zod';
import { METHOD_LABELS } from '../domain/rules/plans';
import {
  byId,
  id,
  ids,
  idText,
  instant,
  keyOf,
  named,
  numberText,
  pick,
  requiredText,
  shaped,
  text,
  version,
} from './core/fields';
import { latitude, longitude } from './core/geojson';
import { defineRoute } from './core/route';
import { directionsInput } from './directions';
import { delivery } from './mail';
import { may, REQUEST_READS, requestRow, REQUESTS, serviceRequest } from './service-requests';

/** What moves a service request along, from the pending queue to its close. */

const writes = ['serviceRequest'] as const;
const NO_REQUEST = 'Please select a service request';
const requestIds = ids.min(1, NO_REQUEST).max(400);
const message = text(2000).default('');

export const assignee = z.object({
  assigneeId: id.nullable().default(null),
  assignByZone: z.boolean().default(false).describe("Without an assignee, take the zone's"),
});
export type Assignee = z.output<typeof assignee>;

export const conversionInput = assignee.extend({ version, siteId: id.nullable().optional() });
export const ignoringInput = z.object({
  version,
  reason: requiredText(300, 'Please give the reason'),
});
export const mergeInput = z.object({ version, intoId: pick(NO_REQUEST) });
export const assignmentInput = assignee.extend({ requestIds });
export const reviewInput = z.object({
  version,
  supervisorId: pick('Please select supervisor to send email'),
  message,
});
export const statusInput = z.object({
  version,
  statusId: pick('Please select a status'),
  outcomeId: id.nullable().default(null).describe('Needed to close'),
  message: message.describe('A reply to the resident, when closing'),
});
export const replyInput = z.object({ text: requiredText(2000, 'Please write the reply') });
export const requestDirectionsInput = directionsInput
  .omit({ siteIds: true })
  .extend({ requestIds });

const report = z.enum(['request', 'home-inspection']);
export type RequestReport = z.output<typeof report>;
export const reportMailInput = z.object({
  to: shaped('email').min(1, 'Please enter an e-mail address'),
  message,
});

const step = <Body extends z.ZodType>(
  path: string,
  right: 'edit' | 'status',
  body: Body,
  summary: string,
) =>
  defineRoute({
    method: 'POST',
    path: `${REQUESTS}/:id/${path}`,
    summary,
    access: may(right),
    params: byId,
    body,
    response: serviceRequest,
    writes,
  });

const near = { distanceMetres: z.number() };

const surroundings = z.object({
  history: z.array(requestRow).describe('From the same phone, e-mail or address, newest first'),
  nearby: z.array(requestRow.extend(near)).describe('Unfinished, within half a mile'),
  around: z.string().nullable().describe('Without a position: the address that was taken for it'),
  sites: z.array(named.extend(near)).describe('Within 500 feet'),
  zone: z.string().nullable(),
  isOutside: z.boolean(),
  technician: named.nullable(),
});
export type Surroundings = z.output<typeof surroundings>;

const nearbyTreatment = z.object({
  ...near,
  treatmentId: id.nullable().describe('Null while only a log or its plan tells of it'),
  planId: id.nullable(),
  at: instant,
  place: z.string(),
  method: keyOf(METHOD_LABELS),
  products: z.string(),
  applicator: z.string(),
  isToxicToBees: z.boolean(),
});
export type NearbyTreatment = z.output<typeof nearbyTreatment>;

const desk = z.object({
  counts: z
    .record(z.enum(['pending', 'unassigned', 'overdue', 'review', 'waiting', 'mine']), z.int())
    .describe('Waiting counts those in any of the first four, each once'),
  pending: z.array(requestRow).describe('Urgent ones first, then the oldest, up to 200'),
  mine: z.array(requestRow).describe("The caller's own open ones, soonest due first, up to 200"),
});
export type Desk = z.output<typeof desk>;

const ofReport = { access: may('pdf'), params: byId.extend({ report }) };

export const dispatchApi = {
  desk: defineRoute({
    method: 'GET',
    path: `${REQUESTS}/desk`,
    summary: "The pending submissions, the caller's own requests, and how much else is waiting",
    access: may('list'),
    response: desk,
    reads: REQUEST_READS,
  }),
  surroundings: defineRoute({
    method: 'GET',
    path: `${REQUESTS}/surroundings`,
    summary: "A caller's history, and the unfinished requests and the sites near a place",
    access: may('list'),
    query: z.object({
      phone: text(40).optional(),
      email: text(254).optional(),
      address: text(200).optional(),
      latitude: numberText(latitude).optional(),
      longitude: numberText(longitude).optional(),
      exceptId: idText.optional(),
    }),
    response: surroundings,
    reads: REQUEST_READS,
  }),
  treatments: defineRoute({
    method: 'GET',
    path: `${REQUESTS}/:id/nearby-treatments`,
    summary: 'What was applied near a request in the days before it, nearest first',
    access: may('list'),
    params: byId,
    response: z.array(nearbyTreatment),
    reads: ['serviceRequest', 'operation', 'plan', 'district'],
  }),
  supervisors: defineRoute({
    method: 'GET',
    path: `${REQUESTS}/supervisors`,
    summary: 'Those who can be asked to review a request',
    access: may('edit'),
    response: z.array(named.extend({ isOwnManager: z.boolean() })),
    reads: ['user', 'accessGroup'],
  }),
  convert: step('convert', 'status', conversionInput, 'Accept a pending submission'),
  ignore: step('ignore', 'status', ignoringInput, 'Set a pending submission aside'),
  merge: step('merge', 'status', mergeInput, 'Merge a duplicate into an open request'),
  restore: step(
    'restore',
    'status',
    z.object({ version }),
    'Put an ignored or merged request back in the pending queue',
  ),
  askForReview: step(
    'review',
    'edit',
    reviewInput,
    'Mark it ready for review, and mail a supervisor',
  ),
  setStatus: step('status', 'status', statusInput, 'Change its status, close it or reopen it'),
  reply: defineRoute({
    ...step('replies', 'edit', replyInput, "Reply on the resident's status page, and by mail"),
    creates: true,
  }),
  assign: defineRoute({
    method: 'POST',
    path: `${REQUESTS}/assignments`,
    summary: "Assign requests to one person, each to its zone's technician, or to nobody",
    access: may('edit'),
    body: assignmentInput,
    response: z.object({
      assigned: z.int(),
      leftIds: z.array(id).describe('Their zones have no technician, so they stay as they were'),
    }),
    writes,
  }),
  sendDirections: defineRoute({
    method: 'POST',
    path: `${REQUESTS}/directions`,
    summary: 'Mail directions to requests, one mail a user',
    access: may('list'),
    body: requestDirectionsInput,
    response: z.object({ delivery }),
    creates: true,
  }),
  report: defineRoute({
    method: 'GET',
    path: `${REQUESTS}/:id/reports/:report`,
    summary: 'The request report, or that of its latest home inspection, as a PDF',
    ...ofReport,
    response: 'file',
  }),
  mailReport: defineRoute({
    method: 'POST',
    path: `${REQUESTS}/:id/reports/:report/mail`,
    summary: 'Mail a report. It holds no office notes and no gate code',
    ...ofReport,
    body: reportMailInput,
    response: z.object({ delivery }),
    creates: true,
    writes,
  }),
};

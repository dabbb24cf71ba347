import { z } from 'zod';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import { SOURCE_LABELS } from '../domain/rules/samples';
import { MOST_PHOTO_BYTES } from '../domain/rules/service-requests';
import { addressesApi } from './addresses';
import { basemapApi } from './basemap';
import { id, instant, keyOf, text } from './core/fields';
import { area } from './core/geojson';
import { defineRoute } from './core/route';
import { requestCard } from './forms';
import { intakeKey, reported } from './service-requests';

/** The public pages' routes. No answer holds a person, a gate code, a note or a request's place. */

const access = 'public';
const inBoth = z.object({ en: z.string(), es: z.string() });
const ofRequest = {
  path: '/public/service-requests/:token',
  params: z.object({ token: z.string().max(100) }),
};

const district = z.object({
  name: z.string(),
  subtitle: z.string(),
  contact: z.string(),
  hasLogo: z.boolean(),
  timeZone: z.string(),
  takesRequests: z.boolean(),
  takesSignUps: z.boolean(),
  showsMap: z.boolean(),
  showsPositives: z.boolean(),
  recentDays: z.int(),
  view: z.object({ longitude: z.number(), latitude: z.number(), zoom: z.number() }),
  mapStyles: z.object({ light: z.string(), dark: z.string() }),
  cards: z.array(requestCard),
});
export type PublicDistrict = z.output<typeof district>;

export const submission = reported.extend({ botSolution: text(2000), intakeKey });
export type Submission = z.output<typeof submission>;

const progress = z.object({
  number: id,
  step: z.enum(['received', 'accepted', 'visited', 'finished', 'declined']),
  status: inBoth.nullable(),
  outcome: inBoth.nullable(),
  types: z.array(inBoth),
  isMerged: z.boolean().describe('It is being handled with another request, whose state this is'),
  receivedAt: instant,
  appointmentAt: instant.nullable(),
  firstResponseAt: instant.nullable(),
  closedAt: instant.nullable(),
  replies: z.array(z.object({ text: z.string(), createdAt: instant })),
  photoCount: z.int(),
  takesPhotos: z.boolean(),
});
export type RequestProgress = z.output<typeof progress>;

const spraying = z.object({
  id,
  state: z.enum(['planned', 'postponed', 'underWay', 'done']),
  kind: keyOf(TREATMENT_KIND_LABELS),
  method: keyOf(METHOD_LABELS),
  at: instant.nullable(),
  product: z.string().nullable(),
  epaNumber: z.string().nullable(),
  zones: z.array(z.string()),
  geometry: area,
});
export type Spraying = z.output<typeof spraying>;

const zonePositives = z.object({
  zone: z.string().nullable(),
  pathogen: z.string(),
  source: keyOf(SOURCE_LABELS),
  count: z.int(),
  testedOn: z.iso.date().describe('The latest'),
});
export type ZonePositives = z.output<typeof zonePositives>;

export const residentsApi = {
  district: defineRoute({
    method: 'GET',
    path: '/public/district',
    summary: "The district's name, and what residents can ask for",
    access,
    response: district,
  }),
  addresses: defineRoute({
    ...addressesApi.onFile,
    path: '/public/addresses',
    summary: 'Addresses on file, except those known only from a request',
    access,
  }),
  lookUp: defineRoute({ ...addressesApi.lookUp, path: '/public/addresses/lookups', access }),
  basemap: defineRoute({
    ...basemapApi.layer,
    path: '/public/basemap',
    summary: "County outlines and the district's own streets and water",
    access,
  }),
  submit: defineRoute({
    method: 'POST',
    path: '/public/service-requests',
    summary: 'Ask for service. It waits in the pending queue',
    access,
    body: submission,
    response: z.object({ number: id, token: z.string() }),
    creates: true,
  }),
  progress: defineRoute({
    method: 'GET',
    ...ofRequest,
    summary: 'How a request stands, for whoever has its link',
    access,
    response: progress,
  }),
  addPhoto: defineRoute({
    method: 'POST',
    ...ofRequest,
    path: `${ofRequest.path}/photos`,
    summary: 'Add a JPEG or PNG, as application/octet-stream. Its metadata is dropped',
    access,
    body: 'bytes',
    mostBytes: MOST_PHOTO_BYTES,
    response: progress,
    creates: true,
  }),
  positives: defineRoute({
    method: 'GET',
    path: '/public/positives',
    summary: 'Recent positive results, counted by zone',
    access,
    response: z.array(zonePositives),
  }),
  sprayings: defineRoute({
    method: 'GET',
    path: '/public/treatments',
    summary: 'Public plans that are coming or recent, as outlines with no exclusion cut out',
    access,
    response: z.array(spraying),
  }),
};

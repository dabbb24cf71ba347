import { z } from 'zod';
import { EXPORT_FORMATS, FILE_FORMATS } from '../domain/file-formats';
import {
  between,
  byId,
  commaList,
  dateText,
  givenInstant,
  id,
  ids,
  idText,
  instant,
  named,
  requiredText,
  text,
  version,
} from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { defineUpload } from './core/uploads';
import { bufferFeet } from './settings/district';
import {
  blockToCut,
  exclusionUsed,
  method,
  routeToMark,
  treatmentKind,
  treatmentPreview,
  treatmentSource,
} from './treatment-area';

const format = z.enum(EXPORT_FORMATS);
const MAY_EXPORT = { module: 'exports', right: 'add' } as const;
const SHAPED_BY = [
  'plan',
  'block',
  'route',
  'overlay',
  'noSprayEntry',
  'healthEmergency',
  'district',
] as const;

const exportRow = z.object({
  id,
  format,
  fileName: z.string(),
  subject: z.string().describe('The plans or blocks that it was made from'),
  sha256: z.string(),
  byteCount: z.int(),
  bufferFeet: z.number(),
  acres: z.number(),
  exclusionCount: z.int(),
  isUnchecked: z.boolean().describe('Made without a passed or overridden check, so it says DRAFT'),
  createdAt: instant,
  createdBy: z.string(),
});

const exportRecord = exportRow.extend({
  kind: treatmentKind,
  method,
  jobNumber: z.int().nullable(),
  treatmentOn: dateText.nullable().describe('For a file made from blocks alone'),
  plans: z.array(named.extend({ checkId: id.nullable().describe('The check that cleared it') })),
  blocks: z.array(named),
  exclusions: z.array(exclusionUsed),
  warnings: z.array(z.string()),
  draftAsOf: instant
    .nullable()
    .describe('For a DRAFT, made without the server: when its shapes were last confirmed'),
  isOutdated: z.boolean().describe('Whether its blocks, routes or exclusions have changed since'),
});
export type ExportRecord = z.output<typeof exportRecord>;

// Strict, since a misspelt buffer must not pass for none.
const exportSubject = z.strictObject({
  planIds: ids.default([]),
  blockIds: ids.default([]).describe('In place of plans. Then kind, method and date are needed'),
  treatmentOn: dateText.nullish().describe('Decides which no-spray entries are in force'),
  kind: treatmentKind.optional(),
  method: method.optional(),
  bufferFeet: bufferFeet.default(0),
});
export type ExportSubject = z.output<typeof exportSubject>;

export const exportInput = exportSubject.extend({
  format,
  fileName: requiredText(100, 'Please enter a file name')
    .regex(/^[^\\/:*?"<>|\t\r\n]*$/, 'A file name cannot hold \\ / : * ? " < > or |')
    .optional()
    .describe("Without its extension. Default: today's date"),
  jobNumber: between(1, 999).int('Please enter a whole number').default(1),
  basis: z
    .string()
    .max(100)
    .optional()
    .describe("A preview's basis. If it is stale, nothing is made"),
});
export type ExportInput = z.output<typeof exportInput>;

const attributes = { properties: z.record(z.string(), z.union([z.string(), z.number()])) };

const draftReason = z.string().nullable().describe('Why the file will say DRAFT, if it will');

const exportSource = z.object({
  job: treatmentSource.extend({
    blocks: z.array(blockToCut.extend(attributes)),
    routes: z.array(routeToMark.extend(attributes)),
  }),
  subject: z.string(),
  kind: treatmentKind,
  method,
  warnings: z.array(z.string()),
  draftReason,
  nextJobNumber: z.int(),
});
export type ExportSource = z.output<typeof exportSource>;

/** A console keeps each open plan's source at this buffer, which then serves any smaller one. */
export const MOST_DRAFT_BUFFER_FEET = 5280;

/** What a console knows of a file that it made while the server could not be reached. */
export const draftExport = z.object({
  planId: id,
  format,
  jobNumber: exportInput.shape.jobNumber,
  bufferFeet: between(0, MOST_DRAFT_BUFFER_FEET),
  subject: requiredText(500, 'Please name the plan'),
  kind: treatmentKind,
  method,
  basis: text(100).describe(`Of the source, at a buffer of ${MOST_DRAFT_BUFFER_FEET} ft`),
  asOf: givenInstant.describe('When the server last confirmed that source'),
  madeAt: givenInstant,
  squareMetres: between(0, 1e12),
  sites: z.array(z.object({ id, version })),
  exclusions: z.array(z.object({ overlayFeatureId: id, bufferFeet })),
  entries: z.array(z.object({ entryId: id, bufferFeet })).default([]),
  warnings: z.array(text(2000)).max(50),
});
export type DraftExport = z.output<typeof draftExport>;

export const exportList = defineList({
  path: '/exports',
  title: 'Exported files',
  module: 'exports',
  reads: ['export'],
  row: exportRow,
  filters: {
    planId: idText.optional(),
    formats: commaList(format).optional(),
    createdFrom: dateText.optional(),
    createdTo: dateText.optional(),
  },
  columns: {
    createdAt: { label: 'Exported', value: (row) => row.createdAt, time: 'dateTime' },
    subject: { label: 'Made from', value: (row) => row.subject },
    fileName: { label: 'File', value: (row) => row.fileName },
    format: { label: 'Format', value: (row) => FILE_FORMATS[row.format].label, optional: true },
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 3 },
    bufferFeet: { label: 'Buffer (ft)', value: (row) => row.bufferFeet, decimals: 0 },
    exclusionCount: { label: 'Exclusions', value: (row) => row.exclusionCount, decimals: 0 },
    createdBy: { label: 'By', value: (row) => row.createdBy },
    sha256: { label: 'SHA-256', value: (row) => row.sha256, optional: true },
  },
  sort: 'createdAt',
  order: 'desc',
});

export const exportsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/exports/:id',
    summary: 'The record of an export: its checksum, and the exclusions that it used',
    access: { module: 'exports', right: 'list' },
    params: byId,
    response: exportRecord,
    reads: SHAPED_BY,
  }),
  file: defineRoute({
    method: 'GET',
    path: '/exports/:id/file',
    summary: 'The exported file, byte for byte',
    access: { module: 'exports', right: 'list' },
    params: byId,
    response: 'file',
  }),
  preview: defineRoute({
    method: 'POST',
    path: '/exports/preview',
    summary: 'The area that an export would hold, saving nothing',
    access: MAY_EXPORT,
    body: exportSubject,
    response: treatmentPreview.extend({ nextJobNumber: z.int(), draftReason }),
    reads: SHAPED_BY,
  }),
  source: defineRoute({
    method: 'GET',
    path: '/exports/source',
    summary: 'The shapes that an export is cut from, for a console that writes the file itself',
    access: MAY_EXPORT,
    query: z.strictObject({
      planIds: commaList(idText).pipe(ids).default([]),
      blockIds: commaList(idText).pipe(ids).default([]),
      treatmentOn: dateText.optional(),
      kind: treatmentKind.optional(),
      method: method.optional(),
      bufferFeet: z.coerce.number().pipe(bufferFeet).default(0),
    }),
    response: exportSource,
    reads: [...SHAPED_BY, 'export'],
  }),
  uploadDraft: defineUpload('/exports/drafts', MAY_EXPORT, 'a file that a console made offline'),
  recordDraft: defineRoute({
    method: 'POST',
    path: '/exports/drafts',
    summary: 'Record a DRAFT that a console made offline. Sent again, it is recorded once',
    access: MAY_EXPORT,
    body: draftExport.extend({ uploadId: id }),
    response: exportRecord,
    creates: true,
    writes: ['export'],
  }),
  create: defineRoute({
    method: 'POST',
    path: '/exports',
    summary: 'Make and record a job file, shapefile, KML or KMZ with every exclusion cut out',
    access: MAY_EXPORT,
    body: exportInput,
    response: exportRecord,
    creates: true,
    writes: ['export'],
  }),
};

import { z } from 'zod';
import { EXPORT_FORMATS, FILE_FORMATS } from '../domain/file-formats';
import {
  between,
  byId,
  commaList,
  dateText,
  id,
  ids,
  idText,
  instant,
  named,
  requiredText,
} from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { bufferFeet } from './settings/district';
import { exclusionUsed, method, treatmentKind, treatmentPreview } from './treatment';

const format = z.enum(EXPORT_FORMATS);

const exportRow = z.object({
  id,
  format,
  fileName: z.string(),
  subject: z.string().describe('The plans or blocks that it was made from'),
  sha256: z.string(),
  byteLength: z.int(),
  bufferFeet: z.number(),
  acres: z.number(),
  exclusionCount: z.int(),
  createdAt: instant,
  createdBy: z.string(),
});

const exportRecord = exportRow.extend({
  kind: treatmentKind,
  method,
  jobNumber: z.int().nullable(),
  plans: z.array(named),
  blocks: z.array(named),
  exclusions: z.array(exclusionUsed),
  warnings: z.array(z.string()),
  isOutdated: z.boolean().describe('Whether its blocks, routes or exclusions have changed since'),
});
export type ExportRecord = z.output<typeof exportRecord>;

// Strict, since a misspelt buffer must not pass for none.
const exportSubject = z.strictObject({
  planIds: ids.default([]),
  blockIds: ids.default([]).describe('In place of plans. Then kind and method are needed too'),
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
    reads: ['plan', 'block', 'route', 'overlay', 'district'],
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
    access: { module: 'exports', right: 'add' },
    body: exportSubject,
    response: treatmentPreview.extend({ nextJobNumber: z.int() }),
    reads: ['plan', 'block', 'route', 'overlay', 'district'],
  }),
  create: defineRoute({
    method: 'POST',
    path: '/exports',
    summary: 'Make and record a job file, shapefile, KML or KMZ with every exclusion cut out',
    access: { module: 'exports', right: 'add' },
    body: exportInput,
    response: exportRecord,
    creates: true,
    writes: ['export'],
  }),
};

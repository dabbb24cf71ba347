import { z } from 'zod';
import { PROBLEM_LEVELS } from '../domain/import-problems';
import type { Module, Right } from '../domain/rights';
import { toWords } from '../domain/text';
import type { Entity } from './core/entities';
import { id, instant, text } from './core/fields';
import { geometry } from './core/geojson';
import { defineRoute } from './core/route';
import { defineUpload } from './core/uploads';
import { MASTER_KEYS, MASTER_LISTS, type MasterKey } from './masters/lists';

export interface ImportKind {
  /** As the command line and the API spell it. */
  name: string;
  title: string;
  noun: string;
  /** Adding needs this module's add right, and changing what is there its edit right. */
  module: Module;
  /** In place of add, where the rows hold what someone with that right alone may not enter. */
  right?: Right;
  entity: Entity;
  /** An area cannot come from a table. */
  needsAreas?: boolean;
}

const RECORD_KINDS = {
  zones: { title: 'Zones', noun: 'zone', module: 'zones', entity: 'zones', needsAreas: true },
  sites: { title: 'Sites', noun: 'site', module: 'sites', entity: 'site' },
  blocks: { title: 'Blocks', noun: 'block', module: 'sites', entity: 'block', needsAreas: true },
  parcels: {
    title: 'Parcels',
    noun: 'parcel',
    module: 'parcels',
    entity: 'parcel',
    needsAreas: true,
  },
  requests: {
    title: 'Service requests',
    noun: 'request',
    module: 'serviceRequests',
    entity: 'serviceRequest',
  },
  collections: {
    title: 'Trap collections',
    noun: 'collection',
    module: 'traps',
    right: 'status',
    entity: 'trapCollection',
  },
  pools: {
    title: 'Mosquito pools',
    noun: 'pool',
    module: 'laboratory',
    right: 'edit',
    entity: 'sample',
  },
  treatments: { title: 'Treatments', noun: 'treatment', module: 'treatments', entity: 'operation' },
  'no-spray': {
    title: 'No-spray entries',
    noun: 'no-spray entry',
    module: 'noSpray',
    entity: 'noSprayEntry',
  },
} satisfies Record<string, Omit<ImportKind, 'name'>>;
export type RecordKindName = keyof typeof RECORD_KINDS;

export const importNameOf = (key: MasterKey) => toWords(key).replaceAll(' ', '-');

export const RECORD_IMPORTS = Object.entries(RECORD_KINDS).map(([name, kind]): ImportKind => ({
  name,
  ...kind,
}));
export const LIST_IMPORTS = MASTER_KEYS.filter((key) => key !== 'zones').map((key): ImportKind => {
  const { title, noun, module } = MASTER_LISTS[key];
  return { name: importNameOf(key), title, noun, module, entity: key };
});
export const IMPORT_KINDS = [...RECORD_IMPORTS, ...LIST_IMPORTS];

export const findImportKind = (name: string | undefined) =>
  IMPORT_KINDS.find((kind) => kind.name === name);

export const importAccess = ({ module, right = 'add' }: ImportKind) => ({ module, right });

/** An uploaded file, and how to open it if it is a GIS file. */
export const importSource = z.object({
  uploadId: id,
  layer: text(300).optional(),
  crs: text(20)
    .regex(/^(EPSG:)?\d{4,6}$/i, 'Please enter an EPSG code, such as 2236')
    .optional(),
});

const byField = z.record(text(100), text(300)).default({});

const importRequest = importSource.extend({
  mapping: byField.describe(
    "A field's column, or nothing to leave it unread. Default: the saved one, or a guess",
  ),
  values: byField.describe("A field's value for every row that has none"),
  createMissing: z.boolean().default(true).describe('Add unknown pick-list values and trap sites'),
  skipBadRows: z.boolean().default(false).describe('Otherwise one bad row stops the import'),
});
export type ImportRequest = z.output<typeof importRequest>;

const importResult = z.object({
  read: z.int().describe('Rows'),
  created: z.int().describe('Records. Several rows can make one'),
  updated: z.int().describe('Records'),
  skipped: z.int().describe('Rows that were bad, left out or imported before'),
  unchanged: z.int().describe('Rows that were imported before'),
  bad: z.int().describe('Rows'),
  problems: z
    .array(
      z.object({
        row: z.int(),
        column: z.string(),
        message: z.string(),
        level: z.enum(PROBLEM_LEVELS),
      }),
    )
    .describe('At most 5,000, the most serious first'),
  notes: z.array(z.string()),
  additions: z
    .array(z.object({ list: z.string(), names: z.array(z.string()) }))
    .describe('The pick-list values and trap sites that the rows need'),
});
export type ImportResult = z.output<typeof importResult>;

const importPreview = importResult.extend({
  layers: z.array(z.string()),
  headers: z.array(z.string()),
  fields: z.array(
    z.object({
      key: z.string(),
      label: z.string(),
      help: z.string(),
      column: z.string().nullable(),
      isNeeded: z.boolean(),
      isOfWholeFile: z.boolean().describe('It takes one value, and never a column'),
      suggestions: z
        .array(z.string())
        .nullable()
        .describe('Null where one value for every row makes no sense'),
    }),
  ),
  unmapped: z
    .array(z.string())
    .describe('Needed fields with no column or value. No row is read until there are none'),
  rows: z
    .array(z.object({ number: z.int(), cells: z.record(z.string(), z.string()) }))
    .describe('The first few, by field'),
  shapes: z.array(geometry).describe('The first 2,000'),
  importedBefore: instant.nullable().describe('When this very file was last imported'),
});
export type ImportPreview = z.output<typeof importPreview>;

const ofKind = {
  // The right depends on the kind, so the server asks `importAccess`.
  access: 'staff',
  params: z.object({ kind: z.enum(IMPORT_KINDS.map(({ name }) => name)) }),
} as const;

export const importsApi = {
  upload: defineRoute({
    ...defineUpload('/imports/:kind', { module: 'sites', right: 'add' }, 'a table or GIS file'),
    ...ofKind,
  }),
  template: defineRoute({
    method: 'GET',
    path: '/imports/:kind/template',
    summary: 'A file with every column that this kind reads, and one example',
    ...ofKind,
    response: 'file',
  }),
  preview: defineRoute({
    method: 'POST',
    path: '/imports/:kind/preview',
    summary: 'A dry run: what importing the good rows of an uploaded file would do',
    ...ofKind,
    body: importRequest,
    response: importPreview,
  }),
  skippedRows: defineRoute({
    method: 'POST',
    path: '/imports/:kind/skipped-rows',
    summary: 'The bad and left-out rows of an uploaded file, with the reasons, as CSV',
    ...ofKind,
    body: importRequest,
    response: 'file',
  }),
  run: defineRoute({
    method: 'POST',
    path: '/imports/:kind',
    summary: "Import an uploaded file. It needs the add right of the kind's module",
    ...ofKind,
    body: importRequest,
    response: importResult,
    creates: true,
    writes: IMPORT_KINDS.map(({ entity }) => entity),
  }),
};

/** An overlay is one record made of a whole file, so it has a short form of its own. */
export const overlaySource = importSource.extend({
  nameField: text(300).optional().describe('The attribute that holds names. Default: a guess'),
});
export type OverlaySource = z.output<typeof overlaySource>;

const overlayPreview = z.object({
  count: z.int().describe('How many shapes the overlay would have'),
  acres: z.number(),
  pointsAndLines: z.int(),
  layers: z.array(z.string()),
  fields: z.array(z.string()),
  nameField: z.string().nullable(),
  notes: z.array(z.string()),
  importedBefore: importPreview.shape.importedBefore,
  sample: z.array(z.object({ name: z.string(), acres: z.number(), geometry })),
});
export type OverlayPreview = z.output<typeof overlayPreview>;

const addingOverlays = { module: 'overlays', right: 'add' } as const;

export const overlayImportSteps = {
  upload: defineUpload('/overlays', addingOverlays, 'a GIS file'),
  preview: defineRoute({
    method: 'POST',
    path: '/overlays/preview',
    summary: 'What importing an uploaded file would add',
    access: addingOverlays,
    body: overlaySource,
    response: overlayPreview,
  }),
};

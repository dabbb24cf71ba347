import { z } from 'zod';
import type { Module } from '../domain/rights';
import { id, instant, pick, text } from './core/fields';
import { geometry } from './core/geojson';
import { defineRoute } from './core/route';
import { defineUpload } from './core/uploads';

/** An uploaded GIS file, and how to read it. */
export const importSource = z.object({
  uploadId: id,
  layer: text(300).optional(),
  crs: text(20)
    .regex(/^(EPSG:)?\d{4,6}$/i, 'Please enter an EPSG code, such as 2236')
    .optional(),
  nameField: text(300).optional().describe('The attribute that holds names. Default: a guess'),
});
export type ImportSource = z.output<typeof importSource>;

export const importPreview = z.object({
  count: z.int().describe('How many records the import would add'),
  acres: z.number(),
  pointsAndLines: z.int(),
  layers: z.array(z.string()),
  fields: z.array(z.string()),
  nameField: z.string().nullable(),
  notes: z.array(z.string()),
  importedBefore: instant.nullable().describe('When this very file was last imported'),
  sample: z.array(z.object({ name: z.string(), acres: z.number(), geometry })),
});
export type ImportPreview = z.output<typeof importPreview>;

/** The two steps that come before any import. Neither adds a record. */
function defineImportSteps(path: string, module: Module) {
  const access = { module, right: 'add' } as const;
  return {
    upload: defineUpload(path, access, 'a GIS file'),
    preview: defineRoute({
      method: 'POST',
      path: `${path}/preview`,
      summary: 'What importing an uploaded file would add',
      access,
      body: importSource,
      response: importPreview,
    }),
  };
}
export type ImportSteps = ReturnType<typeof defineImportSteps>;

export const overlayImportSteps = defineImportSteps('/overlays', 'overlays');
export const zoneImportSteps = defineImportSteps('/zone-imports', 'zones');
export const blockImportSteps = defineImportSteps('/block-imports', 'sites');

export const blockImportInput = importSource.extend({
  siteTypeId: pick('Please select site type'),
  siteSubTypeId: id.nullable().default(null),
});
export type BlockImportInput = z.output<typeof blockImportInput>;

const imported = z.object({ id, count: z.int(), notes: z.array(z.string()) });

export const importsApi = {
  zones: defineRoute({
    method: 'POST',
    path: '/zone-imports',
    summary: 'Add a zone for each name in an uploaded file: all of them, or none',
    access: { module: 'zones', right: 'add' },
    body: importSource.extend({
      asSubZones: z
        .boolean()
        .default(false)
        .describe('Each goes under the zone that holds most of it'),
    }),
    response: imported,
    creates: true,
    writes: ['zones'],
  }),
  blocks: defineRoute({
    method: 'POST',
    path: '/block-imports',
    summary: 'Add a block for each area in an uploaded file: all of them, or none',
    access: { module: 'sites', right: 'add' },
    body: blockImportInput,
    response: imported,
    creates: true,
    writes: ['block'],
  }),
};

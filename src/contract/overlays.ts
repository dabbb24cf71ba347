import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { atVersion, byId, done, id, instant, name, version } from './core/fields';
import { box, featureCollection, geometry } from './core/geojson';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { overlaySource } from './imports';
import { bufferFeet } from './settings/district';

const overlay = z.object({
  id,
  version: id,
  name: z.string(),
  isExclusion: z.boolean(),
  bufferFeet: z.number(),
  active: z.boolean(),
  locked: z.boolean(),
  featureCount: z.int(),
  fileName: z.string().nullable(),
  box,
  createdAt: instant,
  createdBy: z.string(),
});
export type Overlay = z.output<typeof overlay>;

export const overlayInput = z.object({
  name,
  isExclusion: z.boolean().describe('Whether its shapes are cut from every treatment'),
  bufferFeet: bufferFeet.default(0),
  active: z.boolean().default(true),
});
export type OverlayInput = z.output<typeof overlayInput>;

export const overlayList = defineList({
  path: '/overlays',
  title: 'Overlays',
  module: 'overlays',
  reads: ['overlay'],
  row: overlay,
  filters: { isExclusion: z.stringbool().optional(), active: z.stringbool().optional() },
  columns: {
    id: { label: 'ID', value: (row) => row.id },
    name: { label: 'Name', value: (row) => row.name },
    isExclusion: { label: 'Use', value: (row) => (row.isExclusion ? 'Exclusion' : 'Reference') },
    bufferFeet: {
      label: 'Buffer (ft)',
      value: (row) => (row.isExclusion ? row.bufferFeet : null),
      decimals: 0,
    },
    featureCount: { label: 'Shapes', value: (row) => row.featureCount, decimals: 0 },
    active: { label: 'Active', value: (row) => yesOrNo(row.active) },
    locked: { label: 'Locked', value: (row) => yesOrNo(row.locked) },
    fileName: { label: 'File', value: (row) => row.fileName, optional: true },
    createdBy: { label: 'Added by', value: (row) => row.createdBy },
    createdAt: { label: 'Added', value: (row) => row.createdAt, time: 'date' },
  },
  sort: 'name',
  order: 'asc',
});

export const overlaysApi = {
  get: defineRoute({
    method: 'GET',
    path: '/overlays/:id',
    summary: 'An overlay',
    access: { module: 'overlays', right: 'list' },
    params: byId,
    response: overlay,
    reads: ['overlay'],
  }),
  history: defineHistory('/overlays', 'overlays', 'overlay'),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/overlays',
    summary: 'The shapes of active overlays, for the map',
    access: { module: 'overlays', right: 'list' },
    response: featureCollection(
      geometry,
      z.object({
        name: z.string(),
        overlayId: id,
        overlayName: z.string(),
        isExclusion: z.boolean(),
        bufferFeet: z.number(),
      }),
    ),
    reads: ['overlay'],
  }),
  create: defineRoute({
    method: 'POST',
    path: '/overlays',
    summary: 'Add an overlay from an uploaded file',
    access: { module: 'overlays', right: 'add' },
    body: overlayInput.extend(overlaySource.shape),
    response: overlay,
    creates: true,
    writes: ['overlay'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/overlays/:id',
    summary: 'Rename or deactivate an overlay, or change how it excludes',
    access: { module: 'overlays', right: 'edit' },
    params: byId,
    // Nothing has a default here: a forgotten field must not shrink a buffer.
    body: overlayInput.extend({ bufferFeet, active: z.boolean(), version }),
    response: overlay,
    writes: ['overlay'],
  }),
  setLocked: defineRoute({
    method: 'PUT',
    path: '/overlays/:id/locked',
    summary: 'Lock an overlay against every change, or unlock it',
    access: { module: 'overlays', right: 'status' },
    params: byId,
    body: z.object({ locked: z.boolean(), version }),
    response: overlay,
    writes: ['overlay'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/overlays/:id',
    summary: 'Delete an overlay that no exported file has used',
    access: { module: 'overlays', right: 'delete' },
    params: byId,
    query: atVersion,
    response: done,
    writes: ['overlay'],
  }),
};

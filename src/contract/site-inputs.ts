import { z } from 'zod';
import { collapseSpaces } from '../domain/inputs';
import { PRIORITY_LABELS } from '../domain/site-kinds';
import {
  between,
  dateText,
  id,
  ids,
  keyOf,
  maybeId,
  name,
  notes,
  text,
  version,
  whole,
} from './core/fields';
import { givenLines, givenPoint, position } from './core/geojson';
import { siteInput } from './sites';

export const priority = keyOf(PRIORITY_LABELS, 'Please select a priority');

export const xref = text(30)
  .regex(/^[^,]*$/, 'Please leave out the comma')
  .toUpperCase();

const vectorSurvCode = text(30).regex(/^(\d{6,8})?$/, 'Please enter 6 to 8 digits');

export const siteGeometry = z.discriminatedUnion(
  'type',
  [givenPoint, givenLines],
  'Place the spot on the map using drawing tools',
);

export const siteRecordInput = siteInput.extend({
  geometry: siteGeometry.describe('A Point makes a point site, and lines make a site line'),
  xref: xref.default(''),
  vectorSurvCode: vectorSurvCode.default(''),
  address: text(200).overwrite(collapseSpaces).default(''),
  habitatId: maybeId,
  landUseId: maybeId,
  waterOriginId: maybeId,
  populationId: maybeId,
  waterId: maybeId,
  isWatersOfUs: z.boolean().default(false),
  acres: between(0, 100_000).nullable().default(null),
  heightFeet: between(0, 3000).nullable().default(null),
  accessNotes: notes,
  gateCode: text(50).default(''),
  flagIds: ids.default([]),
  priority: priority.default('normal'),
  inspectionDays: whole(1, 3650).nullable().default(null).describe("Null means its type's"),
  nextDueOn: dateText.nullable().default(null).describe('A new site is due after one interval'),
  technicianId: maybeId.describe("Null means its zone's"),
  billable: z.boolean().default(false),
  customerId: maybeId.describe('Who is invoiced for work there. Dropped unless it is billable'),
});

export type SiteRecordInput = z.output<typeof siteRecordInput>;

export const MOST_IN_BATCH = 500;

export const siteBatchInput = siteInput.extend({
  name: name.max(85, 'Please use at most 85 characters').describe("Each site's id is added to it"),
  positions: z
    .array(position)
    .min(1, 'No points selected on map')
    .max(MOST_IN_BATCH, `Please place at most ${MOST_IN_BATCH} points in a batch`),
});

export type SiteBatchInput = z.output<typeof siteBatchInput>;

export const items = z.array(z.object({ id, version })).min(1, 'Please select a site').max(2000);

export const siteBulkInput = z.object({
  items,
  priority: priority.optional(),
  technicianId: id.nullable().optional(),
  nextDueOn: dateText.nullable().optional(),
  addFlagIds: ids.default([]),
  removeFlagIds: ids.default([]),
});

export type SiteBulkInput = z.output<typeof siteBulkInput>;

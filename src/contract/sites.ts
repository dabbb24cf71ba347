import { z } from 'zod';
import { SITE_KIND_LABELS } from '../domain/site-kinds';
import { yesOrNo } from '../domain/text';
import {
  byId,
  commaList,
  dateText,
  id,
  idText,
  instant,
  keyOf,
  name,
  notes,
  pick,
} from './core/fields';
import { box } from './core/geojson';
import type { Column } from './core/list';
import { defineRoute } from './core/route';
import { givenAnswers } from './forms';

export const siteKind = keyOf(SITE_KIND_LABELS);
export type SiteKind = z.output<typeof siteKind>;

/** What the names and answers in a site's record come from. */
export const SITE_LOOKUPS = ['zones', 'siteTypes', 'siteSubTypes', 'form'] as const;

/** What every kind of site has. */
export const siteRow = z.object({
  id,
  version: id,
  name: z.string(),
  siteTypeId: id,
  siteType: z.string(),
  siteSubTypeId: id.nullable(),
  siteSubType: z.string().nullable(),
  zone: z.string().nullable(),
  subZone: z.string().nullable(),
  comments: z.string(),
  active: z.boolean(),
  box,
  createdAt: instant,
  createdBy: z.string(),
});
export type SiteRow = z.output<typeof siteRow>;

export const siteInput = z.object({
  name,
  siteTypeId: pick('Please select site type'),
  siteSubTypeId: id.nullable().default(null),
  comments: notes,
  answers: givenAnswers,
  confirmOutsideZones: z.boolean().default(false).describe('Save it even if it is in no zone'),
});
export type SiteInput = z.output<typeof siteInput>;

export const siteFilters = {
  active: z.stringbool().optional(),
  siteTypeIds: commaList(idText).optional(),
  zoneIds: commaList(idText).optional().describe('Zones or sub-zones'),
  createdFrom: dateText.optional(),
  createdTo: dateText.optional(),
};

type SiteColumn = Column<SiteRow>;

export const siteIdentityColumns = {
  id: { label: 'ID', value: (row) => row.id },
  name: { label: 'Name', value: (row) => row.name },
  siteType: { label: 'Type', value: (row) => row.siteType },
  siteSubType: { label: 'Sub type', value: (row) => row.siteSubType, optional: true },
  zone: { label: 'Zone', value: (row) => row.zone },
  subZone: { label: 'Sub zone', value: (row) => row.subZone, optional: true },
} satisfies Record<string, SiteColumn>;

export const siteOriginColumns = {
  active: { label: 'Active', value: (row) => yesOrNo(row.active), optional: true },
  createdBy: { label: 'Created by', value: (row) => row.createdBy, optional: true },
  createdAt: { label: 'Created', value: (row) => row.createdAt, time: 'date' },
} satisfies Record<string, Column<Pick<SiteRow, 'active' | 'createdBy' | 'createdAt'>>>;

export const sitesApi = {
  kind: defineRoute({
    method: 'GET',
    path: '/sites/:id/kind',
    summary: 'Whether an id is a point site, a block, a line or a route',
    access: 'staff',
    params: byId,
    response: z.object({ kind: siteKind }),
  }),
};

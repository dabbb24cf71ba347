import { z } from 'zod';
import { workedOutDate, id, idText, named } from './core/fields';
import { defineRoute } from './core/route';

const reads = ['operation', 'site', 'siteLine', 'zones', 'district'] as const;
const access = { module: 'operations', right: 'list' } as const;

export const todayApi = {
  dueSites: defineRoute({
    method: 'GET',
    path: '/today/due-sites',
    summary:
      "The caller's sites that are due, nearest to a position or to their last operation first",
    access,
    query: z.object({
      longitude: z.coerce.number().min(-180).max(180).optional(),
      latitude: z.coerce.number().min(-90).max(90).optional(),
      most: idText.max(400).default(10),
    }),
    response: z.object({
      total: z.int(),
      from: z.enum(['position', 'lastOperation', 'districtCentre']),
      items: z.array(
        named.extend({
          kind: z.enum(['point', 'line']),
          siteType: z.string(),
          address: z.string(),
          nextDueOn: workedOutDate,
          isHighPriority: z.boolean(),
          miles: z.number(),
        }),
      ),
    }),
    reads,
  }),
  overdue: defineRoute({
    method: 'GET',
    path: '/today/overdue-sites',
    summary: 'How many sites are past their reinspection date, by technician',
    access: { ...access, admin: true },
    response: z.array(
      z.object({
        technicianId: id.nullable(),
        technician: z.string().nullable(),
        sites: z.int(),
        oldestDueOn: workedOutDate,
      }),
    ),
    reads,
  }),
  endingResiduals: defineRoute({
    method: 'GET',
    path: '/today/ending-residuals',
    summary: 'Sites whose last residual ends within RESIDUAL_WARNING_DAYS, soonest first',
    access: { module: 'treatments', right: 'list', admin: true },
    response: z.object({
      total: z.int(),
      items: z.array(
        z.object({
          siteId: id,
          site: z.string(),
          summary: z.string(),
          residualUntil: workedOutDate,
        }),
      ),
    }),
    reads,
  }),
};

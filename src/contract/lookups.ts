import { z } from 'zod';
import { id, named } from './core/fields';
import { defineRoute } from './core/route';
import { siteKind } from './sites';

export const lookupsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/lookups',
    summary: 'The pick-lists that forms and filters use',
    access: 'staff',
    response: z.object({
      siteTypes: z.array(
        named.extend({ kind: siteKind, isObstruction: z.boolean(), subTypes: z.array(named) }),
      ),
      zones: z.array(named.extend({ parentId: id.nullable() })),
      actionTypes: z.array(named),
    }),
    reads: ['zones', 'siteTypes', 'siteSubTypes', 'actionTypes', 'district'],
  }),
};

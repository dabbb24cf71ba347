import { z } from 'zod';
import { ACCEPTED_STAGES } from '../domain/rules/service-requests';
import { SITE_ICON_LABELS } from '../domain/site-kinds';
import { id, keyOf, named } from './core/fields';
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
        named.extend({
          kind: siteKind,
          colour: z.string().nullable(),
          icon: keyOf(SITE_ICON_LABELS).nullable(),
          isAlert: z.boolean(),
          isObstruction: z.boolean(),
          subTypes: z.array(named),
        }),
      ),
      zones: z.array(named.extend({ parentId: id.nullable(), segmentId: id.nullable() })),
      segments: z.array(named),
      actionTypes: z.array(named),
      requestStatuses: z.array(
        named.extend({ stage: z.enum(ACCEPTED_STAGES), colour: z.string().nullable() }),
      ),
    }),
    reads: [
      'requestStatuses',
      'zones',
      'segments',
      'siteTypes',
      'siteSubTypes',
      'actionTypes',
      'district',
    ],
  }),
};

import { z } from 'zod';
import type { Permission } from '../domain/rights';
import { activitiesApi } from './activities';
import { blocksApi } from './blocks';
import { id, instant } from './core/fields';
import { defineRoute } from './core/route';
import { reconciliationsApi } from './reconciliations';
import type { User } from './users';

const submitted = z.object({
  id,
  version: id,
  name: z.string(),
  submittedAt: instant,
  submittedBy: z.string(),
});

const waiting = z.discriminatedUnion('kind', [
  submitted.extend({
    kind: z.enum(['block', 'planRequest']),
    blockId: id,
    acres: z.number(),
    decidesBlock: z.boolean().optional(),
  }),
  submitted.extend({ kind: z.literal('reconciliation'), varianceCents: z.number() }),
  submitted.extend({ kind: z.literal('activity'), hours: z.number() }),
]);
export type Waiting = z.output<typeof waiting>;

/** The rights that open the queue to a user. Any one of them will do. */
export const queueRights = (user: User): Permission[] => [
  blocksApi.decide.access,
  ...(user.approvesReconciliations ? [reconciliationsApi.decide.access] : []),
  ...(user.approvesActivities ? [activitiesApi.decide.access] : []),
];

export const approvalsApi = {
  queue: defineRoute({
    method: 'GET',
    path: '/approvals',
    summary:
      'Everything that the caller can approve: requests, blocks, counts, then activities, oldest first',
    access: 'staff',
    response: z.object({ items: z.array(waiting), total: z.int() }),
    reads: [
      'block',
      'planRequest',
      'reconciliation',
      'activity',
      'district',
      'user',
      'accessGroup',
    ],
  }),
};

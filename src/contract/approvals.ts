import { z } from 'zod';
import { id, instant } from './core/fields';
import { defineRoute } from './core/route';

const waiting = z.object({
  kind: z.enum(['block', 'planRequest']),
  id,
  version: id,
  blockId: id,
  name: z.string(),
  acres: z.number(),
  submittedAt: instant,
  submittedBy: z.string(),
});
export type Waiting = z.output<typeof waiting>;

export const approvalsApi = {
  queue: defineRoute({
    method: 'GET',
    path: '/approvals',
    summary: 'Everything that the caller can approve: requests, then blocks, oldest first',
    access: { module: 'sites', right: 'status', admin: true },
    response: z.object({ items: z.array(waiting), total: z.int() }),
    reads: ['block', 'planRequest', 'district', 'user'],
  }),
};

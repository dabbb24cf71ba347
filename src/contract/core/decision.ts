import { z } from 'zod';
import { DECISIONS } from '../../domain/rules/verdict';
import { id, text, version } from './fields';

/** Each record is named with the version that was looked at, so nobody approves unseen changes. */
export const decisionInput = z
  .object({
    items: z.array(z.object({ id, version })).min(1, 'Please select a record').max(2000),
    decision: z.enum(DECISIONS),
    reason: text(1000).default(''),
  })
  .refine((input) => input.decision === 'approved' || input.reason !== '', {
    path: ['reason'],
    error: 'Please say why it is rejected',
  });
export type DecisionInput = z.output<typeof decisionInput>;

/** While a record is pending: the requester's manager, if they have one who may approve it. */
export const routed = { approverId: id.nullable(), approver: z.string().nullable() };

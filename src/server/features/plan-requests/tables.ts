import type { Generated } from 'kysely';
import type { RequestStatus } from '../../../domain/rules/plan-requests';
import type { Authored, Versioned } from '../../db/tables';

interface PlanRequests extends Versioned, Authored {
  blockId: number;
  /** A request comes from an activity, or else from the response to a positive result. */
  activityId: number | null;
  responseId: number | null;
  planId: number | null;
  status: RequestStatus;
  alertMessage: string;
  decidedAt: string | null;
  decidedBy: number | null;
  decisionReason: Generated<string>;
}

declare module '../../db/tables' {
  interface Tables {
    planRequests: PlanRequests;
  }
}

import { localDate } from '../time';
import type { Blocker } from './verdict';

export const PLAN_STATUS_LABELS = {
  draft: 'Draft',
  scheduled: 'Scheduled',
  postponed: 'Postponed',
  partlyTreated: 'Partly treated',
  completed: 'Completed',
  cancelled: 'Cancelled',
} as const;
export type PlanStatus = keyof typeof PLAN_STATUS_LABELS;

export const TREATMENT_KIND_LABELS = { larvicide: 'Larvicide', adulticide: 'Adulticide' } as const;
export type TreatmentKind = keyof typeof TREATMENT_KIND_LABELS;

export const METHOD_LABELS = {
  hand: 'Hand',
  backpack: 'Backpack',
  atv: 'ATV',
  truck: 'Truck ULV',
  drone: 'Drone',
  aircraft: 'Aircraft',
} as const;
export type Method = keyof typeof METHOD_LABELS;

export const OPEN_PLAN_STATUSES = ['draft', 'scheduled', 'postponed', 'partlyTreated'] as const;

export const isOpenPlan = (status: PlanStatus) => OPEN_PLAN_STATUSES.some((s) => s === status);

/** A plan never goes back to being a draft. */
export type NextStatus = Exclude<PlanStatus, 'draft'>;

/** The statuses that can follow each one, the usual next step first. */
export const NEXT_PLAN_STATUSES: Record<PlanStatus, readonly NextStatus[]> = {
  draft: ['scheduled', 'cancelled'],
  scheduled: ['completed', 'partlyTreated', 'postponed', 'cancelled'],
  postponed: ['scheduled', 'cancelled'],
  partlyTreated: ['completed', 'partlyTreated', 'postponed', 'cancelled'],
  completed: [],
  cancelled: [],
};

export interface PlanFacts {
  status: PlanStatus;
  scheduledAt: string | null;
  exportCount: number;
  treatedBlockCount: number;
}

const label = (status: PlanStatus) => PLAN_STATUS_LABELS[status].toLowerCase();

export function whyNotEditPlan({ status }: PlanFacts): Blocker {
  return isOpenPlan(status) ? null : `This plan is ${label(status)} and can no longer be changed.`;
}

export function whyNotMovePlan(
  plan: PlanFacts,
  to: PlanStatus,
  { now, timeZone }: { now: string; timeZone: string },
): Blocker {
  if (!NEXT_PLAN_STATUSES[plan.status].some((next) => next === to)) {
    return whyNotEditPlan(plan) ?? `A ${label(plan.status)} plan cannot be marked ${label(to)}.`;
  }
  const isAhead =
    plan.scheduledAt && localDate(plan.scheduledAt, timeZone) > localDate(now, timeZone);
  if (isAhead && (to === 'completed' || to === 'partlyTreated'))
    return 'This plan is for a later day. If it was done early, correct its time first.';
  return to === 'scheduled' && !plan.scheduledAt ? 'Give this plan a scheduled time first.' : null;
}

export function whyNotChangeTreatment(plan: Pick<PlanFacts, 'treatedBlockCount'>): Blocker {
  return plan.treatedBlockCount > 0
    ? 'Blocks were treated this way, so plan the rest anew to change it.'
    : null;
}

export function whyNotDeletePlan(plan: PlanFacts): Blocker {
  if (
    plan.treatedBlockCount > 0 ||
    plan.status === 'completed' ||
    plan.status === 'partlyTreated'
  ) {
    return 'This plan records a treatment, so it must be kept.';
  }
  return plan.exportCount > 0
    ? 'A file was exported from this plan, so it must be kept. Cancel it instead.'
    : null;
}

export function whyNotExportPlan({ status }: Pick<PlanFacts, 'status'>): Blocker {
  return status === 'cancelled' ? 'This plan is cancelled.' : null;
}

export function whyNotPlanAgain({ status }: PlanFacts, siteWorkflow: boolean): Blocker {
  return siteWorkflow && status !== 'completed'
    ? 'The same blocks can be planned again once this plan is completed.'
    : null;
}

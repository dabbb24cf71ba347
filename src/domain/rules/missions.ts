import type { PlanStatus } from './plans';
import type { Blocker } from './verdict';

/** Even a draft takes one: if it was flown unchecked, the log matters all the more. */
export const whyNotAddMissionFile = (status: PlanStatus): Blocker =>
  status === 'cancelled' ? 'This plan is cancelled.' : null;

export function whyNotFollowUp(applied: {
  analysis: { figures: { sprayedAcres: number; missedAcres: number } } | null;
  followUps: { name: string; status: PlanStatus }[];
}): Blocker {
  const { analysis, followUps } = applied;
  if (!analysis?.figures.sprayedAcres) return 'Add a log that shows what was sprayed first.';
  if (analysis.figures.missedAcres === 0) return 'Nothing was missed.';
  const made = followUps.find(({ status }) => status !== 'cancelled');
  return made ? `The gaps are already in ${made.name}.` : null;
}

/** The form that completes a plan ticks a block that its logs cover this far. */
export const TREATED_FROM_PERCENT = 50;

export interface ControlFacts {
  /** From the plan's blocks. */
  miles: number;
  /** Another treatment that came as near in the days that are compared. */
  treatedBy: string | null;
}

export function whyNotControlSite({ miles, treatedBy }: ControlFacts, leastMiles: number): Blocker {
  if (miles === 0) return 'It lies inside the treated blocks.';
  if (miles < leastMiles)
    return `It is ${Math.floor(miles * 100) / 100} mi from the treated blocks, and must be ${leastMiles} mi away.`;
  return treatedBy && `${treatedBy} was treated within ${leastMiles} mi of it in those days.`;
}

export interface BeforeAndAfter {
  before: number;
  after: number;
}

/** Mulla's formula. It is negative where the treated traps fared worse than the control. */
export function percentControl(treated: BeforeAndAfter, control: BeforeAndAfter): number | null {
  if (treated.before === 0 || control.before === 0 || control.after === 0) return null;
  return 100 - 100 * (treated.after / treated.before) * (control.before / control.after);
}

import { fromMillionths, toMillionths } from '../stock/quantity';
import { count } from '../text';
import type { Blocker, Decision } from './verdict';

export const RECONCILIATION_STATUS_LABELS = {
  counting: 'Counting',
  pending: 'Pending',
  approved: 'Approved',
  rejected: 'Rejected',
} as const;
export type ReconciliationStatus = keyof typeof RECONCILIATION_STATUS_LABELS;

export interface CountedLine {
  book: number;
  counted: number | null;
  reason: string;
  unitCostCents: number;
  tolerancePercent: number;
  toleranceCents: number | null;
}

/** How a count differs from the books, or null where nothing has been counted yet. */
export function varianceOf(line: CountedLine) {
  const { book, counted, unitCostCents, tolerancePercent, toleranceCents } = line;
  if (counted === null) return null;
  const millionths = toMillionths(counted) - toMillionths(book);
  const quantity = fromMillionths(millionths);
  const valueCents = Math.sign(quantity) * Math.round(Math.abs(quantity) * unitCostCents);
  const allowed = toMillionths((Math.max(0, book) * tolerancePercent) / 100);
  return {
    quantity,
    valueCents,
    percent: book > 0 ? (100 * quantity) / book : null,
    isOver: Math.abs(millionths) > allowed || Math.abs(valueCents) > (toleranceCents ?? Infinity),
  };
}

export const lacksReason = (line: CountedLine) =>
  varianceOf(line)?.isOver === true && line.reason.trim() === '';

export const isBeingCounted = (status: ReconciliationStatus) =>
  status === 'counting' || status === 'rejected';

export function whyNotEditCount({ status }: { status: ReconciliationStatus }): Blocker {
  if (isBeingCounted(status)) return null;
  return status === 'pending'
    ? 'This count is waiting for approval.'
    : 'This count is approved, so it is final.';
}

export function whyNotSubmitCount(sheet: {
  status: ReconciliationStatus;
  lines: CountedLine[];
}): Blocker {
  const closed = whyNotEditCount(sheet);
  if (closed) return closed;
  const uncounted = sheet.lines.filter(({ counted }) => counted === null).length;
  if (uncounted > 0)
    return `Please count ${count(uncounted, 'more line')}. Enter 0 where none was found.`;
  const unexplained = sheet.lines.filter(lacksReason).length;
  return unexplained > 0
    ? `Please give a reason on ${count(unexplained, 'line')} outside the tolerance.`
    : null;
}

export function whyNotApproveCounts(user: { approvesReconciliations: boolean }): Blocker {
  return user.approvesReconciliations
    ? null
    : 'Your access group does not approve inventory reconciliations.';
}

export function whyNotDecideCount(
  { status, isOutdated }: { status: ReconciliationStatus; isOutdated: boolean },
  decision: Decision,
): Blocker {
  if (status !== 'pending')
    return `This count is ${status === 'counting' ? 'not submitted yet' : `already ${status}`}.`;
  return isOutdated && decision === 'approved'
    ? 'Entries dated before this count have changed its books. Reject it, so that it is submitted with the new figures.'
    : null;
}

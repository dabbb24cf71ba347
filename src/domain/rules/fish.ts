import type { Blocker } from './verdict';

export const FISH_STATUS_LABELS = {
  requested: 'Requested',
  stocked: 'Stocked',
  followedUp: 'Followed up',
  cancelled: 'Cancelled',
} as const;
export type FishStatus = keyof typeof FISH_STATUS_LABELS;

export const HANDOVER_LABELS = { delivery: 'Delivery', pickUp: 'Pick-up' } as const;

export const FISH_OUTCOME_LABELS = {
  thriving: 'Fish are thriving',
  few: 'Few fish are left',
  gone: 'No fish were seen',
  dry: 'The water is gone',
} as const;
export type FishOutcome = keyof typeof FISH_OUTCOME_LABELS;

/** What the form proposes. */
export const FOLLOW_UP_DAYS = 30;

const onlyWhen =
  (wanted: FishStatus) =>
  ({ status }: { status: FishStatus }): Blocker => {
    if (status === wanted) return null;
    return status === 'requested'
      ? 'No fish have been stocked yet.'
      : `This request is already ${FISH_STATUS_LABELS[status].toLowerCase()}.`;
  };

/** Covers changing, stocking, cancelling and deleting it. */
export const whyNotWaiting = onlyWhen('requested');
export const whyNotFollowUp = onlyWhen('stocked');

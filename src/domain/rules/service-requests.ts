import type { Blocker } from './verdict';

export const STAGE_LABELS = {
  pending: 'Pending',
  open: 'Open',
  review: 'In review',
  closed: 'Closed',
  merged: 'Merged',
  ignored: 'Ignored',
} as const;
export type Stage = keyof typeof STAGE_LABELS;

/** The stages in which a request has one of the district's own statuses. */
export const ACCEPTED_STAGES = ['open', 'review', 'closed'] as const;
export type AcceptedStage = (typeof ACCEPTED_STAGES)[number];
export const WORKING_STAGES = ['open', 'review'] as const;
export const UNFINISHED_STAGES = ['pending', ...WORKING_STAGES] as const;

export const STAFF_SOURCE_LABELS = {
  phone: 'Phone',
  email: 'E-mail',
  letter: 'Letter',
  visit: 'In person',
  staff: 'Staff',
} as const;
export const SOURCE_LABELS = { web: 'Public page', ...STAFF_SOURCE_LABELS } as const;
export type Source = keyof typeof SOURCE_LABELS;

export const LANGUAGE_LABELS = { en: 'English', es: 'Spanish' } as const;
export type Language = keyof typeof LANGUAGE_LABELS;

export const PERIOD_LABELS = {
  week: 'Past week',
  month: 'Past month',
  quarter: 'Past quarter',
  year: 'Past year',
} as const;
export const PERIOD_DAYS = { week: 7, month: 31, quarter: 92, year: 365 };

export const MOST_PHOTOS = 5;
export const MOST_PHOTO_BYTES = 8 * 2 ** 20;

export const requestNumber = ({ id }: { id: number }) => `SR ${id}`;

interface Staged {
  stage: Stage;
}

export const isWorking = ({ stage }: Staged) => WORKING_STAGES.some((one) => one === stage);
export const isUnfinished = ({ stage }: Staged) => UNFINISHED_STAGES.some((one) => one === stage);

export const isOverdue = (request: Staged & { dueOn: string }, today: string) =>
  (request.stage === 'open' || request.stage === 'pending') && request.dueOn < today;

const NOT_AT_WORK = {
  pending: 'Convert this submission to a request first.',
  closed: 'This request is closed. Reopen it first.',
  merged: 'This request was merged into another.',
  ignored: 'This submission was ignored. Restore it first.',
  open: null,
  review: null,
};

/** Assignment, field work and notices are for a request that is open or in review. */
export const whyNotWorkOn = ({ stage }: Staged): Blocker => NOT_AT_WORK[stage];

export const whyNotEditRequest = (request: Staged): Blocker =>
  request.stage === 'pending' ? null : whyNotWorkOn(request);

export const whyNotReply = (request: Staged): Blocker =>
  request.stage === 'ignored' ? NOT_AT_WORK.ignored : null;

export const whyNotTriage = ({ stage }: Staged): Blocker =>
  stage === 'pending'
    ? null
    : `This is no longer pending: it is ${STAGE_LABELS[stage].toLowerCase()}.`;

export const whyNotRestore = ({ stage }: Staged): Blocker =>
  stage === 'ignored' || stage === 'merged' ? null : 'It was neither ignored nor merged.';

export const whyNotAskForReview = (request: Staged): Blocker =>
  request.stage === 'review' ? 'This request is already in review.' : whyNotWorkOn(request);

export const whyNotSetStatus = (request: Staged): Blocker =>
  request.stage === 'closed' ? null : whyNotWorkOn(request);

interface Worked extends Staged {
  operationCount: number;
}

export function whyNotMerge(request: Worked): Blocker {
  return request.operationCount > 0
    ? 'Field work is recorded on this request, so merge the other into it instead.'
    : whyNotEditRequest(request);
}

export function whyNotDeleteRequest(
  request: Worked & { replies: unknown[]; merged: unknown[] },
): Blocker {
  if (request.operationCount > 0 || request.replies.length > 0)
    return 'Work or replies are recorded on this request. Close it instead.';
  return request.merged.length > 0 ? 'Other requests were merged into this one.' : null;
}

interface Reported {
  address: string;
  latitude: number | null;
  longitude: number | null;
  isAnonymous: boolean;
  callerName: string;
}

/** Faults between fields, which the forms and the server both look for. */
export function requestFaults(given: Reported): Record<string, string> {
  const { address, latitude, longitude, isAnonymous, callerName } = given;
  return {
    ...(!address.trim() &&
      latitude === null && { address: 'Please enter the address, or place a pin' }),
    ...((latitude === null) !== (longitude === null) && {
      latitude: 'Please give both latitude and longitude',
    }),
    ...(!isAnonymous &&
      !callerName.trim() && { callerName: 'Please enter a name, or tick Anonymous' }),
  };
}

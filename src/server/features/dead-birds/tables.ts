import type { DeadBirdInput } from '../../../contract/dead-birds';

export const REPORTED = [
  'address',
  'caller',
  'phone',
  'surroundingId',
  'serviceRequestId',
  'condition',
  'submissionCode',
] as const;

declare module '../../db/tables' {
  interface Tables {
    deadBirds: Pick<DeadBirdInput, (typeof REPORTED)[number]> & { sampleId: number };
  }
}

import { ringAround } from '../geometry/local-plane';
import { multiPolygon } from '../geometry/parts';
import type { Position } from '../geometry/types';
import { type Clock, formatDay } from '../time';
import { LENGTH_UNITS } from '../units';
import type { RequestStatus } from './plan-requests';
import type { Blocker } from './verdict';

export const RESPONSE_STATUS_LABELS = {
  open: 'Open',
  completed: 'Completed',
  withdrawn: 'Withdrawn',
} as const;
export type ResponseStatus = keyof typeof RESPONSE_STATUS_LABELS;

export const ADULT_RESPONSE_LABELS = {
  truck: 'Truck ULV',
  aerial: 'Aerial',
  barrier: 'Barrier or hand spray',
  trapping: 'More trapping only',
  none: 'None needed',
} as const;

export const USUAL_RADIUS_MILES = 0.5;
const CIRCLE_STEPS = 32;

export const responseCircle = (centre: Position, miles: number) =>
  multiPolygon([[ringAround(centre, miles * LENGTH_UNITS.mi.metres, CIRCLE_STEPS)]]);

export function whyNotRequestFor(response: {
  status: ResponseStatus;
  planRequestStatus: RequestStatus | null;
}): Blocker {
  const { status, planRequestStatus } = response;
  if (status !== 'open') return `This response is ${status}.`;
  const isOver = planRequestStatus === null || ['rejected', 'treated'].includes(planRequestStatus);
  return isOver ? null : `Its treatment plan request is already ${planRequestStatus}.`;
}

interface Finding extends Record<'sample' | 'pathogen' | 'testingMethod' | 'place', string> {
  collectedOn: string;
  testedOn: string;
  species: string | null;
  poolSize: number | null;
  band: string | null;
}

/** The evidence in a sentence, for a mail and for the request that cites it. */
export function describeFinding(finding: Finding, clock: Clock): string {
  const { poolSize, species, band } = finding;
  const bird = band ? `sentinel ${band}` : `a dead bird${species ? ` (${species})` : ''}`;
  return (
    `${finding.sample}, ${poolSize ? `a pool of ${poolSize} ${species}` : bird} from ${finding.place} ` +
    `on ${formatDay(finding.collectedOn, clock)}, tested positive for ${finding.pathogen} ` +
    `by ${finding.testingMethod} on ${formatDay(finding.testedOn, clock)}.`
  );
}

import {
  type ExportSource,
  exportsApi,
  type ExportSubject,
  MOST_DRAFT_BUFFER_FEET,
} from '../../contract/exports';
import { formatFeet } from '../../domain/units';
import type { Client } from '../district/client';
import { parseBody } from '../district/reply';
import { refusal } from '../problems';

export function sourcePath(subject: ExportSubject): string {
  const { planIds, blockIds, kind, method, treatmentOn, bufferFeet } = subject;
  const parts = {
    planIds: planIds.join(),
    blockIds: blockIds.join(),
    kind,
    method,
    treatmentOn,
    bufferFeet,
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `${exportsApi.source.path}?${given.map((pair) => pair.join('=')).join('&')}`;
}

export const keptSourcePath = (planId: number) =>
  sourcePath({ planIds: [planId], blockIds: [], bufferFeet: MOST_DRAFT_BUFFER_FEET });

const offline = (rule: string) => refusal('unreachable', `The server cannot be reached. ${rule}`);

/** What this computer holds of a plan, set to the export's buffer. */
export function keptSource(client: Client, { planIds, bufferFeet }: ExportSubject) {
  const [planId, ...more] = planIds;
  if (!planId || more.length > 0) throw offline('Without it, export one plan at a time.');
  // Exclusions further off were not fetched, so a wider buffer could miss one.
  if (bufferFeet > MOST_DRAFT_BUFFER_FEET)
    throw offline(`Without it, the buffer can be ${formatFeet(MOST_DRAFT_BUFFER_FEET)} at most.`);
  const copy = client.kept(keptSourcePath(planId));
  if (!copy) throw offline('This computer keeps only open plans, and has no copy of this one.');
  const source = parseBody(copy) as ExportSource;
  return {
    ...source,
    // A basis of its own, so that no draft is made from a preview that did not give its age.
    job: { ...source.job, bufferFeet, basis: `draft ${bufferFeet} ${source.job.basis}` },
    kept: { planId, asOf: copy.asOf, basis: source.job.basis },
  };
}

export type KeptSource = ReturnType<typeof keptSource>;

import type { Problem } from '../contract/core/problem';
import { InputError } from '../domain/input-error';
import { PROBLEMS } from '../server/records/refusal';
import type { Log } from './log';

const KINDS = {
  ...PROBLEMS,
  interrupted: { status: 502, title: 'Connection lost' },
  unreachable: { status: 503, title: 'Server unreachable' },
};

/** A failure that the page can show as it stands: the server's, or the console's own. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function refusal(kind: keyof typeof KINDS, detail: string): Refused {
  return new Refused({ type: `urn:dipper:${kind}`, ...KINDS[kind], detail });
}

export const isUnreachable = (error: unknown) =>
  error instanceof Refused && error.problem.type === 'urn:dipper:unreachable';

export function toProblem(error: unknown, log: Log): Problem {
  if (error instanceof Refused) return error.problem;
  if (error instanceof InputError) return refusal('unusable', error.message).problem;
  log.write('A call failed', error);
  return refusal('internal', 'The console failed. Help › Show log file has the cause.').problem;
}

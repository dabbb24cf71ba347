import type { Problem } from '../../contract/core/problem';
import type { Blocker } from '../../domain/rules/verdict';

/** The one catalogue of errors. A key ends the problem's `type`, so it never changes. */
export const PROBLEMS = {
  invalid: { status: 400, title: 'Invalid input' },
  unauthenticated: { status: 401, title: 'Not signed in' },
  forbidden: { status: 403, title: 'Access denied' },
  'not-found': { status: 404, title: 'Not found' },
  stale: { status: 409, title: 'Changed by someone else' },
  blocked: { status: 409, title: 'Not possible now' },
  'too-large': { status: 413, title: 'Too large' },
  unusable: { status: 422, title: 'Cannot be used' },
  throttled: { status: 429, title: 'Too many tries' },
  internal: { status: 500, title: 'Server error' },
  maintenance: { status: 503, title: 'Closed for maintenance' },
  unavailable: { status: 503, title: 'Database unreachable' },
  'disk-full': { status: 507, title: 'Disk full' },
} as const;

type Extras = Omit<Problem, 'type' | 'title' | 'status' | 'detail'>;

export class Refusal extends Error {
  constructor(
    readonly kind: keyof typeof PROBLEMS,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(detail);
  }
}

export function invalidField(field: string, message: string, extras: Extras = {}): Refusal {
  return new Refusal('invalid', message, { ...extras, errors: { [field]: message } });
}

export function invalidFields(errors: Record<string, string>): Refusal {
  return new Refusal('invalid', Object.values(errors).join('; '), { errors });
}

/** Enforces a rule about who may do something. */
export function forbid(blocker: Blocker, preface = ''): void {
  if (blocker) throw new Refusal('forbidden', `${preface} ${blocker}`.trim());
}

/** Enforces a rule from `domain/rules`. Name the record when the call is about several. */
export function enforce(blocker: Blocker, recordName?: string): void {
  if (blocker) throw new Refusal('blocked', recordName ? `${recordName}: ${blocker}` : blocker);
}

export function found<T>(record: T | undefined, noun: string, id: number): T {
  if (record === undefined) throw new Refusal('not-found', `There is no ${noun} ${id}.`);
  return record;
}

/** The rows, once it is sure that each id given in a field has one. */
export function allFound<T extends { id: number }>(
  rows: T[],
  ids: readonly number[],
  field: string,
  noun: string,
): T[] {
  const present = new Set(rows.map((row) => row.id));
  const missing = ids.find((id) => !present.has(id));
  if (missing !== undefined) throw invalidField(field, `There is no ${noun} ${missing}.`);
  return rows;
}

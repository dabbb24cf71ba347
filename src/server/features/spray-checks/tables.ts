import type { Generated } from 'kysely';
import type { Outcome } from '../../../domain/rules/spray-checks';
import type { Authored } from '../../db/tables';

/** Never changed once written, except to record its override. */
interface SprayChecks extends Authored {
  id: Generated<number>;
  planId: number;
  outcome: Outcome;
  /** The plan's count at the time. */
  postponements: number;
  /** These four are JSON. The basis tells when the check has become void. */
  basis: string;
  subject: string;
  weather: string | null;
  lines: string;
  overrideReason: Generated<string>;
  overriddenAt: string | null;
  overriddenBy: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    sprayChecks: SprayChecks;
  }
}

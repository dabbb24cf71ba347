import type { Generated } from 'kysely';
import type { OperationKind } from '../../../domain/rules/operations';
import type { Authored, Versioned } from '../../db/tables';

/** What every kind of operation has. The rest is in the kind's own table, under the same id. */
interface Operations extends Versioned, Authored {
  kind: OperationKind;
  /** Null only for history that was brought in from elsewhere. */
  activityId: number | null;
  userId: number;
  siteId: number | null;
  /** Where such history took place, when that is no site of the district. */
  placeName: string | null;
  serviceRequestId: number | null;
  startedAt: string;
  endedAt: string | null;
  day: string;
  summary: string;
  searchKey: string;
  comments: Generated<string>;
  reinspectOn: string | null;
  chosenReinspectOn: string | null;
  /** The site's due date before any operation set it, to go back to if they are all deleted. */
  dueBefore: string | null;
  billableMinutes: number | null;
  deletedAt: string | null;
  deletedBy: number | null;
  deletedReason: Generated<string>;
}

declare module '../../db/tables' {
  interface Tables {
    operations: Operations;
  }
}

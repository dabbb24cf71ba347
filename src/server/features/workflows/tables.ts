import type { WorkflowRepeat } from '../../../domain/rules/workflows';
import type { Authored, Searchable, Versioned } from '../../db/tables';

interface Workflows extends Versioned, Searchable, Authored {
  notes: string;
  userId: number;
  repeats: WorkflowRepeat;
  occurrences: number | null;
  startsOn: string;
  dueOn: string | null;
  keepsOrder: boolean;
  /** The zone whose rain it answers. */
  rainZoneId: number | null;
  closedOn: string | null;
  closedBy: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    workflows: Workflows;
    workflowActionTypes: { workflowId: number; actionTypeId: number };
    workflowSites: { workflowId: number; siteId: number; position: number };
    /** Stored, since the two engines share no arithmetic of dates. */
    workflowRounds: { workflowId: number; number: number; startsOn: string; endsOn: string | null };
  }
}

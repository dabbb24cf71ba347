import type { Generated } from 'kysely';
import type { ReconciliationStatus } from '../../../domain/rules/reconciliations';
import type { Authored, Searchable, Versioned } from '../../db/tables';
import type { MasterTable } from '../stock/tables';

interface Reconciliations extends Versioned, Searchable, Authored {
  placeId: number;
  status: ReconciliationStatus;
  countedAt: string | null;
  /** The ledger's last entry when the count was submitted. */
  lastMovementId: number | null;
  varianceCents: number | null;
  notes: Generated<string>;
  submittedAt: string | null;
  submittedBy: number | null;
  decidedAt: string | null;
  decidedBy: number | null;
  decisionReason: Generated<string>;
}

interface ReconciliationLines {
  reconciliationId: number;
  lotId: number;
  counted: number | null;
  reason: string;
  /** This and the rest are as they stood when the count was submitted. */
  book: number | null;
  unitCostCents: number | null;
  tolerancePercent: number | null;
  toleranceCents: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    reconciliations: Reconciliations;
    reconciliationLines: ReconciliationLines;
    reconciliationVariances: MasterTable & {
      itemClassId: number | null;
      percent: number;
      valueCents: number | null;
    };
  }
}

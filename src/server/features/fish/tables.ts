import type { Generated } from 'kysely';
import type { FishRequestInput } from '../../../contract/fish';
import type { FishOutcome, FishStatus } from '../../../domain/rules/fish';
import type { Authored, Searchable, Versioned } from '../../db/tables';
import type { MasterTable } from '../stock/tables';

interface FishRequests extends Versioned, Searchable, Authored, FishRequestInput {
  status: FishStatus;
  operationId: number | null;
  stockedOn: string | null;
  stockedBy: number | null;
  fishTankId: number | null;
  fishStocked: number | null;
  isClosedWater: boolean | null;
  followUpDueOn: string | null;
  followedUpOn: string | null;
  followedUpBy: number | null;
  outcome: FishOutcome | null;
  closingNotes: Generated<string>;
}

declare module '../../db/tables' {
  interface Tables {
    fishRequests: FishRequests;
    fishTanks: MasterTable & { fishCounted: number | null; countedOn: string | null };
  }
}

import type { Generated } from 'kysely';
import type { SpeciesCount, TrapStatus } from '../../../domain/rules/traps';
import type { Versioned } from '../../db/tables';

/** One outing of a trap, from its placing to the counting of its catch. */
interface TrapCollections extends Versioned {
  status: TrapStatus;
  siteId: number;
  trapTypeId: number;
  lureTypeId: number | null;
  traps: number;
  /** The instants, and who did the work, are known only where an operation recorded them. */
  placedAt: string | null;
  placedOn: string | null;
  placedBy: number | null;
  collectedAt: string | null;
  collectedOn: string | null;
  collectedBy: number | null;
  mmwrYear: number | null;
  mmwrWeek: number | null;
  nights: number | null;
  trapConditionId: number | null;
  /** As the condition stood that day, so that editing the list does not rewrite past seasons. */
  isMalfunction: Generated<boolean>;
  identifiedBy: number | null;
  /** From `trapNightsOf`. The two totals after it are its counts', and null until it has them. */
  trapNights: Generated<number>;
  females: number | null;
  males: number | null;
  sendsToVectorSurv: Generated<boolean>;
  notes: Generated<string>;
}

export interface ListEntry {
  id: number;
  name: string;
  sortKey: string;
  active: boolean;
}

declare module '../../db/tables' {
  interface Tables {
    trapCollections: TrapCollections;
    trapCounts: SpeciesCount & { collectionId: number; females: number };
    trapOperations: { operationId: number; collectionId: number };
    // The master lists, as far as traps read them.
    species: ListEntry & { shortName: string; kind: string; isVector: boolean };
    trapTypes: ListEntry & { acronym: string; usualNights: number | null; colour: string | null };
    trapConditions: ListEntry & { isMalfunction: boolean };
  }
}

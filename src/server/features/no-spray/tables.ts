import type { Generated } from 'kysely';
import type { EntryInput } from '../../../contract/no-spray';
import type { EntryStatus } from '../../../domain/rules/no-spray';
import type { Searchable, Spatial, Versioned } from '../../db/tables';

type WorkedOut = 'geometry' | 'wholeParcel' | 'bufferFeet' | 'effectiveOn';

interface NoSprayEntries extends Versioned, Searchable, Spatial, Omit<EntryInput, WorkedOut> {
  status: EntryStatus;
  statusReason: Generated<string>;
  bufferFeet: number;
  effectiveOn: string;
  intakeKey: string | null;
  createdAt: string;
  /** Null for a public sign-up. */
  createdBy: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    noSprayEntries: NoSprayEntries;
  }
}

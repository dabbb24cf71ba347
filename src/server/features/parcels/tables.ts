import type { Generated } from 'kysely';
import type { ParcelText } from '../../../domain/rules/parcels';
import type { Authored, Spatial } from '../../db/tables';

export interface PropertyColumns extends Record<ParcelText, string>, Spatial {
  apnKey: string;
  /** The address and then the APN. Never an owner, or a search would give one away. */
  searchKey: string;
  hasPool: boolean | null;
}

export type NewParcel = PropertyColumns & { acres: number };

declare module '../../db/tables' {
  interface Tables {
    /** One edition of one county's file. Only the parcels of current ones are read. */
    parcelRolls: Authored & {
      id: Generated<number>;
      name: string;
      nameKey: string;
      state: 'staged' | 'current' | 'retired';
      parcelCount: number;
      importBatchId: number | null;
    };
    parcels: NewParcel & { id: Generated<number>; rollId: number };
  }
}

import type { TireInput } from '../../../contract/tires';
import type { Authored, Searchable, Versioned } from '../../db/tables';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    tireCollections: Versioned & Searchable & Authored & TireInput & { permitNumber: string };
    tireHaulers: MasterTable & { permitNumber: string; permitExpiresOn: string | null };
  }
}

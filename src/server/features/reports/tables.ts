import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    // The master lists, as far as reports read them.
    counties: MasterTable;
    waters: MasterTable & { isWatersOfUs: boolean; npdesPermitId: number | null };
    npdesPermits: MasterTable & {
      permitNumber: string;
      expiresOn: string | null;
      thresholdAcres: number | null;
    };
  }
}

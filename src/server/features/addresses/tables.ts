import type { Generated } from 'kysely';
import type { Spatial } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    /** Every street address on file, in one place so that one search finds them all. */
    addresses: Spatial & {
      id: Generated<number>;
      siteId: number | null;
      serviceRequestId: number | null;
      address: string;
      searchKey: string;
    };
  }
}

import type { Generated } from 'kysely';
import type { Searchable, Spatial, Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    zones: Versioned &
      Searchable &
      Spatial & {
        parentId: number | null;
        segmentId: number | null;
        countyId: number | null;
        technicianId: number | null;
        active: Generated<boolean>;
      };
  }
}

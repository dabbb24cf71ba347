import type { Generated } from 'kysely';
import type { InspectionPlanStatus, Entry } from '../../../domain/rules/inspection-plans';
import type { Authored, Searchable, Spatial, Versioned } from '../../db/tables';
import type { PropertyColumns } from '../parcels/tables';

interface InspectionPlans extends Versioned, Searchable, Spatial, Authored {
  status: InspectionPlanStatus;
  poolsOnly: boolean;
  dueOn: string | null;
  serviceRequestId: number | null;
  notes: string;
}

declare module '../../db/tables' {
  interface Tables {
    inspectionPlans: InspectionPlans;
    inspectionTeamMembers: { planId: number; userId: number };
    /** Copied from the county's parcels, so that next year's roll changes no record. */
    inspectionParcels: PropertyColumns & {
      id: Generated<number>;
      planId: number;
      /** The street before the house number, which is the order that a team walks in. */
      streetKey: string;
    };
    propertyAccesses: {
      operationId: number;
      inspectionParcelId: number;
      entry: Entry;
      reason: string;
      foundBreeding: boolean;
      returnOn: string | null;
    };
  }
}

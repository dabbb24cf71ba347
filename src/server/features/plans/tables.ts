import type { Generated } from 'kysely';
import type { Method, PlanStatus, TreatmentKind } from '../../../domain/rules/plans';
import type { Authored, Searchable, Spatial, Versioned } from '../../db/tables';

interface Plans extends Versioned, Searchable, Authored {
  status: PlanStatus;
  statusReason: Generated<string>;
  kind: TreatmentKind;
  method: Method;
  materialId: number | null;
  rate: number | null;
  equipmentId: number | null;
  swathFeet: number | null;
  scheduledAt: string | null;
  /** A member of staff, whose name is copied in. The address and licence are only a contractor's. */
  applicatorId: number | null;
  applicator: string;
  applicatorEmail: string;
  licenceNumber: string;
  licenceExpiresOn: string | null;
  usesOwnProduct: boolean;
  /** Each postponement asks for notice and a check again. */
  postponements: Generated<number>;
  isPublic: boolean;
  notes: string;
}

declare module '../../db/tables' {
  interface Tables {
    plans: Plans;
    planBlocks: { planId: number; blockId: number; treated: Generated<boolean> };
    planRoutes: { planId: number; routeId: number };
    /** What was sprayed of each block and route, which is never worked out again. */
    treatedGrounds: Spatial & { id: Generated<number>; planId: number; siteId: number };
    /** Worked out again when its basis changes, until the plan closes. Then it stays as it was. */
    planAreas: { planId: number; basis: string; squareMetres: number; geometry: Uint8Array };
  }
}

import type { Generated } from 'kysely';
import type { SiteKind } from '../../../contract/sites';
import type { Approval } from '../../../domain/rules/blocks';
import type { Authored, Searchable, Spatial, Versioned } from '../../db/tables';

interface PickListEntry {
  id: Generated<number>;
  name: string;
  active: Generated<boolean>;
}

/** Point sites, blocks, lines and routes share this table and its ids. */
interface Sites extends Versioned, Searchable, Spatial, Authored {
  kind: SiteKind;
  siteTypeId: number;
  siteSubTypeId: number | null;
  zoneId: number | null;
  subZoneId: number | null;
  parentId: number | null;
  comments: Generated<string>;
  alertMessage: Generated<string>;
  answers: Generated<string>;
  active: Generated<boolean>;
  /** Blocks only, as are the submission and the decision. */
  approval: Approval | null;
  submittedAt: string | null;
  submittedBy: number | null;
  decidedAt: string | null;
  decidedBy: number | null;
  decisionReason: Generated<string>;
  partCount: number;
  areaSquareMetres: number;
  lengthMetres: number;
  importBatchId: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    siteTypes: PickListEntry & { kind: SiteKind };
    siteSubTypes: PickListEntry & { siteTypeId: number };
    sites: Sites;
    blockOmittedSites: { blockId: number; siteId: number };
    blockRoutes: { blockId: number; routeId: number };
  }
}

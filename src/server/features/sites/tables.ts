import type { Generated } from 'kysely';
import type { SiteKind } from '../../../contract/sites';
import type { Approval } from '../../../domain/rules/blocks';
import type { SiteTrait } from '../../../domain/rules/operations';
import type { SITE_ICON_LABELS } from '../../../domain/site-kinds';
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
  /** From here to `technicianId`: point sites and lines only. A code that is not given is null. */
  xref: string | null;
  vectorSurvCode: string | null;
  address: Generated<string>;
  habitatId: number | null;
  landUseId: number | null;
  waterOriginId: number | null;
  populationId: number | null;
  waterId: number | null;
  isWatersOfUs: Generated<boolean>;
  /** As entered. A block's area is measured. */
  acres: number | null;
  heightFeet: number | null;
  accessNotes: Generated<string>;
  gateCode: Generated<string>;
  priorityRank: Generated<number>;
  inspectionDays: number | null;
  nextDueOn: string | null;
  technicianId: number | null;
  billable: Generated<boolean>;
  /** Null unless it is billable. A block is billable when it has a customer. */
  customerId: number | null;
  partCount: number;
  areaSquareMetres: number;
  lengthMetres: number;
  importBatchId: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    siteTypes: PickListEntry & {
      kind: SiteKind;
      inspectionDays: number | null;
      colour: string | null;
      icon: keyof typeof SITE_ICON_LABELS | null;
      isAlert: boolean;
      isObstruction: boolean;
    } & Record<Exclude<SiteTrait, 'isImpoundment'>, boolean>;
    siteSubTypes: PickListEntry & {
      siteTypeId: number;
      inspectionDays: number | null;
      isImpoundment: boolean;
    };
    siteFlags: PickListEntry & { isHazard: boolean; advice: string };
    siteCounts: {
      kind: SiteKind;
      siteTypeId: number;
      active: boolean;
      importBatchId: number;
      total: number;
    };
    formerShapes: Spatial & { id: Generated<number>; siteId: number; replacedAt: string };
    flaggedSites: { siteId: number; siteFlagId: number };
    sites: Sites;
    blockOmittedSites: { blockId: number; siteId: number };
    blockRoutes: { blockId: number; routeId: number };
  }
}

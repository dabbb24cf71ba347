import type { Generated } from 'kysely';
import type { ExportFormat } from '../../../domain/file-formats';
import type { Method, TreatmentKind } from '../../../domain/rules/plans';
import type { Authored } from '../../db/tables';

interface Exports extends Authored {
  id: Generated<number>;
  format: ExportFormat;
  fileName: string;
  subject: string;
  searchKey: string;
  sha256: string;
  byteCount: number;
  /** A fingerprint of the shapes and buffers that it was cut from. */
  basis: string;
  kind: TreatmentKind;
  method: Method;
  jobNumber: number | null;
  treatmentOn: string | null;
  /** It was made without a passed or overridden check, and says DRAFT. */
  isUnchecked: Generated<boolean>;
  bufferFeet: number;
  squareMetres: number;
  /** A JSON list of what the user was told. */
  warnings: string;
  /** For a file that a console made offline: when its shapes were last confirmed. */
  draftAsOf: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    exports: Exports;
    /** With the check that had cleared the plan, if one had. */
    exportPlans: { exportId: number; planId: number; checkId: number | null };
    exportNoSprayEntries: { exportId: number; entryId: number; bufferFeet: number };
    /** An entry that came to touch a plan after this export of it. */
    staleMarks: { planId: number; exportId: number; entryId: number; markedAt: string };
    /** The blocks and routes, at the versions whose shapes the audit log holds. */
    exportSites: { exportId: number; siteId: number; siteVersion: number };
    exportExclusions: { exportId: number; overlayFeatureId: number; bufferFeet: number };
  }
}

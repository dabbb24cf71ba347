import type { Generated } from 'kysely';
import type { Entity } from '../../../contract/core/entities';

/** Where a batch came from. The command line reads a file without uploading it. */
export interface Origin {
  kind: string;
  sha256: string;
  uploadId: number | null;
}

/** The record that a source row became, so that the row is known when it comes again. */
export interface ImportedRow {
  entity: Entity;
  sourceKey: string;
  recordId: number;
  /** The version that the import left. A later one was made by somebody in Dipper. */
  recordVersion: number;
  importBatchId: number;
  /** The row's values as JSON, to tell whether the source has changed and how. */
  asRead: string;
}

declare module '../../db/tables' {
  interface Tables {
    importBatches: Origin & {
      id: Generated<number>;
      touchedAt: string;
      publishedAt: string | null;
    };
    importedRows: ImportedRow;
  }
}

import type { Generated } from 'kysely';

export type ImportKind = 'blocks' | 'overlay' | 'zones' | 'parcels';

declare module '../../db/tables' {
  interface Tables {
    importBatches: {
      id: Generated<number>;
      kind: ImportKind;
      uploadId: number;
      touchedAt: string;
      publishedAt: string | null;
    };
  }
}

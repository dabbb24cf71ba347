import type { Generated } from 'kysely';
import type { Authored } from '../../db/tables';

export type ImportKind = 'blocks' | 'overlay';

declare module '../../db/tables' {
  interface Tables {
    uploads: Authored & { id: Generated<number>; name: string; sha256: string };
    importBatches: {
      id: Generated<number>;
      kind: ImportKind;
      uploadId: number;
      touchedAt: string;
      publishedAt: string | null;
    };
  }
}

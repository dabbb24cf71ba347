import type { Generated } from 'kysely';
import type { Authored } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    documents: Authored & {
      id: Generated<number>;
      ownerTable: string;
      ownerId: number;
      uploadId: number;
      name: string;
      byteCount: number;
      documentTypeId: number;
      description: string;
    };
    documentTypes: { id: Generated<number>; name: string; keepYears: number | null };
  }
}

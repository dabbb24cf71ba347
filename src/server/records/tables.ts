import type { Generated } from 'kysely';
import type { Entity } from '../../contract/core/entities';

declare module '../db/tables' {
  interface Tables {
    auditEntries: {
      id: Generated<number>;
      at: string;
      userId: number | null;
      entity: Entity;
      entityId: number | null;
      entityVersion: number | null;
      importBatchId: number | null;
      action: string;
      before: string | null;
      after: string | null;
    };
    changeCounter: { id: number; number: number };
    changes: { number: number; entity: Entity; entityId: number | null };
    idempotencyKeys: {
      userId: number;
      key: string;
      fingerprint: string;
      answer: string | null;
      createdAt: string;
    };
    fileChunks: { sha256: string; position: number; storedAt: string; bytes: Uint8Array };
  }
}

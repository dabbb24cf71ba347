import type { Generated } from 'kysely';
import type { Entity } from '../../contract/core/entities';
import type { Authored } from '../db/tables';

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
      subject: string;
      searchKey: string;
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
    counters: { key: string; count: number; lastAt: string; expiresAt: string };
    uploads: Authored & {
      id: Generated<number>;
      name: string;
      sha256: string;
      kept: Generated<boolean>;
    };
    fileChunks: { sha256: string; position: number; storedAt: string; bytes: Uint8Array };
  }
}

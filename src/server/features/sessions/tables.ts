import type {} from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    sessions: { tokenHash: string; userId: number; createdAt: string; lastUsedAt: string };
  }
}

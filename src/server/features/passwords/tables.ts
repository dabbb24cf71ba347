import type {} from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    passwordLinks: { tokenHash: string; userId: number; expiresAt: string };
  }
}

import type { Generated } from 'kysely';

declare module '../../db/tables' {
  interface Tables {
    /** Those that a server made in its own folder. It clears away no other file. */
    backups: {
      id: Generated<number>;
      startedAt: string;
      startedBy: number | null;
      endedAt: string | null;
      fileName: string;
      byteCount: number | null;
      error: Generated<string>;
      removedAt: string | null;
    };
  }
}

import type { Generated } from 'kysely';

declare module '../../db/tables' {
  interface Tables {
    district: {
      id: number;
      version: Generated<number>;
      isDemo: boolean;
      createdAt: string;
      /** Signs bot challenges. */
      secret: string;
      logoSha256: string | null;
      /** While sites are being given their zones again, the last one that is done. */
      rezoneAfterId: number | null;
    };
    settings: { name: string; value: string };
  }
}

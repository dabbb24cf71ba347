import type { Generated } from 'kysely';

declare module '../../db/tables' {
  interface Tables {
    district: { id: number; version: Generated<number>; isDemo: boolean; createdAt: string };
    settings: { name: string; value: string };
  }
}

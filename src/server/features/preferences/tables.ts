import type {} from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    userPreferences: { userId: number; name: string; value: string };
  }
}
